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
    # We name the values of more operands than DXC's database does.
    for op in ops.values():
        for operand in op["operands"]:
            if "enum" in operand and operand["enum"] not in facts["enums"]:
                del operand["enum"]
                operand.pop("flags", None)
    if any(ours["enums"].get(name) != members for name, members in facts["enums"].items()):
        yield f"the enums are {ours['enums']}, not {facts['enums']}"
    # Traits are groupings for single analyses, and stay out of the specification. The categories are our own.
    fields = sorted({field for op in facts["ops"] for field in op} - {"traits", "category"})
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
