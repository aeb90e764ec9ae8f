#!/usr/bin/env python3
"""Holds the TableGen tests' expected files against llvm-tblgen 22, and a dependency file against Make and Ninja."""
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TOOL = Path(os.environ.get("DXILKIT", "./dxilkit")).resolve()
LLVM_TBLGEN = "/usr/lib/llvm-22/bin/llvm-tblgen"
RESOURCES = Path("tablegen/src/test/resources")
ACTIONS = {".records": "--print-records", ".json": "--dump-json", ".detailed": "--print-detailed-records",
           ".sets": "--print-sets"}
LLVM_HEAP_REPORT = b"\n-------------------- Memory Allocation Stats"
ODD_NAME = "a b#$é.td"


def run(folder, *command):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=60).stdout


def check_expected_files():
    files = [file for folder in ("language", "listings") for file in sorted((RESOURCES / folder).iterdir())
             if file.suffix in ACTIONS]
    for file in files:
        theirs = run(file.parent, LLVM_TBLGEN, ACTIONS[file.suffix], file.stem + ".td")
        if theirs.split(LLVM_HEAP_REPORT)[0] != file.read_bytes():
            sys.exit(f"{file} is not what llvm-tblgen prints")
    print(f"{len(files)} expected files are llvm-tblgen's")


def check_rebuilds(builder, build_file, template):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = f"{shlex.quote(str(TOOL))} tblgen top.td -o out.inc -d out.d".replace("$", "$$")
        (folder / build_file).write_text(template.format(command))
        (folder / "top.td").write_text(f'include "{ODD_NAME}"', encoding="utf-8")
        output = folder / "out.inc"
        for record in ("First", "Second"):
            time.sleep(0.05)
            (folder / ODD_NAME).write_text(f"def {record};")
            run(folder, builder)
            if record not in output.read_text():
                sys.exit(f"{builder} missed a change to an included file")
        written = output.stat().st_mtime_ns
        run(folder, builder)
        if output.stat().st_mtime_ns != written:
            sys.exit(f"{builder} ran tblgen although nothing changed")
    print(f"{builder} follows the dependency file")


check_expected_files()
check_rebuilds("make", "Makefile", "out.inc: top.td\n\t{}\n-include out.d\n")
check_rebuilds("ninja", "build.ninja", "rule t\n  command = {}\n  depfile = out.d\nbuild out.inc: t top.td\n")
