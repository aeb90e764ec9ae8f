#!/usr/bin/env python3
"""Holds every field of every built-in op against the facts of DXC's database."""
import json
import os
import subprocess
import sys

TOOL = os.environ.get("DXILKIT", "./dxilkit")
ALL_STAGES = 16

# What the specification says in place of the facts. The reason is beside the op.
DELIBERATE = {
    ("CreateHandle", "stages"): ["amplification", "compute", "domain", "geometry", "hull", "mesh", "pixel", "vertex"],
}


def problems(ours, facts):
    ops = {op["opcode"]: op for op in ours["ops"]}
    for opcode in ops.keys() ^ {op["opcode"] for op in facts["ops"]}:
        yield f"only one side has opcode {opcode}"
    if ours["enums"] != facts["enums"]:
        yield f"the enums are {ours['enums']}, not {facts['enums']}"
    # Traits are groupings for single analyses, and stay out of the specification.
    fields = sorted({field for op in facts["ops"] for field in op} - {"traits"})
    for fact in facts["ops"]:
        if len(fact["stages"]) == ALL_STAGES:
            fact["stages"] = []
        for field in fields:
            wanted = DELIBERATE.get((fact["name"], field), fact.get(field))
            found = ops.get(fact["opcode"], {}).get(field)
            if found != wanted:
                yield f"{fact['name']}: {field} is {found}, not {wanted}"


def main():
    with open("../shared/facts/dxil-ops.json", encoding="utf-8") as file:
        facts = json.load(file)
    found = list(problems(json.loads(subprocess.check_output([TOOL, "ops", "--json"])), facts))
    print(*found, f"{len(facts['ops'])} ops compared, {len(DELIBERATE)} deliberate and {len(found)} other differences",
          sep="\n")
    return bool(found)


sys.exit(main())
