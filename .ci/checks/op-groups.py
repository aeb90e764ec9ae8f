#!/usr/bin/env python3
"""Holds the groups of ops beside the flags analysis against the traits in DXC's database."""
import json
import re
import sys
from pathlib import Path

SOURCE = Path("dxil/src/main/java/dev/dxilkit/dxil/flags/OpGroups.java")
TRAITS = {"isWave": "is_wave", "isFeedback": "is_feedback", "isGradient": "is_gradient", "isBarrier": "is_barrier"}
# The database has no trait for these, so they go by a part of the name.
NAMES = {"isLinearAlgebra": "LinAlg", "isOfHitObjects": "HitObject_", "readsCommittedHit": "_Committed"}
EXPECTED = TRAITS | NAMES


def plain(name):
    return name.replace("_", "").upper()


ops = json.loads(Path("../shared/facts/dxil-ops.json").read_text())["ops"]
groups = dict(re.findall(r"boolean (\w+)\(DxilOp op\) \{\s*return switch \(op\) \{\s*case (.*?)->\s*true;",
                         SOURCE.read_text(), re.S))
if groups.keys() != EXPECTED.keys():
    sys.exit(f"{SOURCE} has the groups {sorted(groups)}, not {sorted(EXPECTED)}")
failed = False
for method, trait in EXPECTED.items():
    ours = {plain(name) for name in re.findall(r"\w+", groups[method])}
    theirs = {plain(op["name"]) for op in ops if trait in (op["name"] if method in NAMES else op.get("traits", []))}
    if ours != theirs or not theirs:
        print(f"FAIL {method}: lacks {sorted(theirs - ours)}, and should not have {sorted(ours - theirs)}")
        failed = True
print(f"op-groups: {len(EXPECTED)} groups compared")
sys.exit(failed)
