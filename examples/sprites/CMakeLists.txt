#   cmake -S . -B build -DCMAKE_PREFIX_PATH=/where/dxilkit/is/unpacked
cmake_minimum_required(VERSION 3.20)
project(Sprites C)

find_package(dxilkit REQUIRED)

# Shaders as arrays in a program.
add_executable(sizes sizes.c)
dxilkit_add_shaders(sizes PROFILE vs_6_0 ENTRY place HEADERS SOURCES sprite.hlsl)
dxilkit_add_shaders(sizes PROFILE ps_6_0 ENTRY shade HEADERS SOURCES sprite.hlsl)

# A shader as a file, in a target of its own.
dxilkit_add_shaders(fog PROFILE ps_6_0 ENTRY shade SUFFIX _fog DEFINES FOG=1 SOURCES sprite.hlsl)
