#!/usr/bin/env python3
"""Compiles the corpus's HLSL with Debian's clang-22 and our own header, validates it, and checks its values."""
import csv
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CORPUS = Path("../shared/corpus")
TOOL = os.environ.get("DXILKIT", "./dxilkit")


def attempt(row):
    folder = CORPUS / "shaders" / row["name"]
    with tempfile.TemporaryDirectory() as tmp:
        container = Path(tmp, "out.dxil")
        steps = [["compile", *row["options"].split(), folder / "source.hlsl", "-o", container], ["validate", container]]
        if has_values(row):
            steps.append(["run", folder / "pipeline.yaml", container])
        commands = [[TOOL, *step] for step in steps] + ([[os.environ["DXV"], container]] if "DXV" in os.environ else [])
        for command in commands:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                lines = (done.stderr + done.stdout).splitlines()
                return next((line for line in lines if "error" in line), f"{command[1]}: exit {done.returncode}")
    return None


def has_values(row):
    return row["expected_values"] == "yes" and row["clang_known_bug"] == "no"


with open(CORPUS / "shaders.tsv", newline="") as table:
    rows = [row for row in csv.DictReader(table, delimiter="\t") if "22" in row["clang"]]
known = {line.split("\t")[1] for line in Path(".ci/known-differences.tsv").read_text().splitlines()
         if line.startswith("hlsl\t")}
with ThreadPoolExecutor(os.cpu_count()) as pool:
    failures = {row["name"]: failure for row, failure in zip(rows, pool.map(attempt, rows)) if failure}
for name in sorted(failures.keys() ^ known):
    print(f"FAIL {name}: {failures.get(name, 'passes, but is listed as known to fail')[:250]}")
checked = sum(has_values(row) and row["name"] not in failures for row in rows)
print(f"hlsl: {len(rows) - len(failures)} of {len(rows)} passed, {checked} of them with their values")
sys.exit(failures.keys() != known)
