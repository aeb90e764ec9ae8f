# Generates DXILOperation.inc through LLVM's own tablegen() function, with dxilkit in the place of llvm-tblgen.
#   cmake -G Ninja -S . -B build -DDXILKIT_HOME=/where/dxilkit/is/unpacked -DLLVM_DIR=/usr/lib/llvm-22/lib/cmake/llvm
cmake_minimum_required(VERSION 3.23)
project(DxilOperations C CXX)

find_package(LLVM REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(TableGen)

# tablegen(X ...) runs ${X_TABLEGEN_EXE}, so LLVM's other generators can keep llvm-tblgen.
find_program(DXILKIT_TABLEGEN_EXE NAMES dxilkit-tblgen dxilkit-tblgen.cmd HINTS ${DXILKIT_HOME}/bin REQUIRED)

set(SPECIFICATION ${DXILKIT_HOME}/spec/dxil.td CACHE FILEPATH "dxilkit's specification, or LLVM's DXIL.td")
cmake_path(GET SPECIFICATION PARENT_PATH specification_folder)
set(LLVM_TARGET_DEFINITIONS ${SPECIFICATION})
tablegen(DXILKIT DXILOperation.inc -gen-dxil-operation EXTRA_INCLUDES ${specification_folder} ${LLVM_INCLUDE_DIRS})

add_executable(list-ops list-ops.cpp ${TABLEGEN_OUTPUT})
target_include_directories(list-ops PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
