#!/usr/bin/env python3
"""Holds the specification against LLVM's tools: the same records, and a DXILOperation.inc that compiles."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

TOOL = os.environ.get("DXILKIT", "./dxilkit")
LLVM = Path("/usr/lib/llvm-22/bin")

# The least that a user of the file declares.
CONSUMER = """
#define assert(condition)
using uint32_t = unsigned;
namespace dxil {
enum class OpCode : unsigned {
#define DXIL_OPCODE(Code, Name) Name = Code,
#include "ops.inc"
};
enum class OpParamType {
#define DXIL_OP_PARAM_TYPE(Name) Name,
#include "ops.inc"
};
}
enum class OpCodeClass {
#define DXIL_OPCLASS(Name) Name,
#include "ops.inc"
};
enum OverloadKind { UNDEFINED = 0, HALF = 1, FLOAT = 2, DOUBLE = 4, I1 = 8, I8 = 16, I16 = 32, I32 = 64, I64 = 128 };
struct Entry { struct { int Major, Minor; } Version; unsigned Mask; };
struct OpCodeProperty {
  dxil::OpCode OpCode; unsigned OpCodeNameOffset; OpCodeClass Class; unsigned OpCodeClassNameOffset;
  Entry Overloads[4], Stages[4]; int OverloadParamIndex;
};
namespace llvm { template <class Range, class T, class Less> auto lower_bound(Range &all, const T &, Less) { return all; } }
template <class... Types> void use(dxil::OpCode, Types...);
void functionTypes() {
#define DXIL_OP_FUNCTION_TYPE(Code, Result, ...) use(Code, Result __VA_OPT__(,) __VA_ARGS__);
#define DXIL_OP_ATTRIBUTES(Code, ...) use(Code, __VA_ARGS__);
#include "ops.inc"
}
#define DXIL_OP_OPERATION_TABLE
#include "ops.inc"
"""

arguments = ["--dump-json", "-I", "spec", "spec/dxil.td"]
if subprocess.check_output([TOOL, "tblgen", *arguments]) != subprocess.check_output([LLVM / "llvm-tblgen", *arguments]):
    sys.exit("--dump-json of spec/dxil.td differs from llvm-tblgen's")
with tempfile.TemporaryDirectory() as folder:
    subprocess.run([TOOL, "tblgen", "--gen-dxil-operation", "spec/dxil.td", "-o", f"{folder}/ops.inc"], check=True)
    subprocess.run([LLVM / "clang", "-xc++", "-std=c++20", "-fsyntax-only", "-w", "-I", folder, "-"],
                   input=CONSUMER.encode(), check=True)
print("llvm-tblgen reads the same records, and the generated C++ compiles")
