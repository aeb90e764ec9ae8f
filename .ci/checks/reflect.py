#!/usr/bin/env python3
"""Holds `dxilkit reflect` against the comments in DXC's listings: hashes, bindings, buffer layouts and PSV0."""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CONTAINERS = sorted(Path("../shared/corpus/containers").glob("*.dxil"))


def reflect(*options):
    with tempfile.TemporaryDirectory() as out:
        subprocess.run(["./dxilkit", "reflect", "--json", *options, *CONTAINERS, "-o", out], check=True)
        return {path.stem: json.loads(path.read_text()) for path in Path(out).rglob("*.json")}


def section(listing, title):
    return re.search(rf"^; {title}.*?\n(.*?)^(?:; Resource Bindings|; ViewId state|target datalayout)",
                     listing, re.S | re.M)[1]


def leaves(field):
    if "members" not in field:
        return [(field["name"], field["offset"])]
    return [leaf for member in field["members"] for leaf in leaves(member)]


def binding(resource):
    place = "" if resource["register"] is None else \
        {"CBV": "cb", "SAMPLER": "s", "SRV": "t", "UAV": "u"}[resource["class"]] + str(resource["register"])
    return resource["name"], place + (f",space{resource['space']}" if place and resource["space"] else "")


def comparisons(report, parts, listing):
    yield "hash", report["hash"], re.search(r"shader hash: (\w+)", listing)[1]
    rows = re.findall(r"^; (\S*) +(?:cbuffer|tbuffer|sampler|texture|UAV).*(?:CB|S|T|U)\d+ *((?:cb|[stu])\d+(?:,space\d+)?)",
                      section(listing, "Resource Bindings"), re.M)
    yield "bindings", [binding(b) for b in report["bindings"]], [(n, "" if "4294967295" in p else p) for n, p in rows]
    fields = re.findall(r"^; +[^}\s].* (\S+?)(?:\[\d+\])?; *; Offset: *(\d+)", section(listing, "Buffer Definitions"), re.M)
    yield "layouts", [leaf for b in report["bindings"] if "layout" in b for leaf in leaves(b["layout"])], \
        [(name, int(offset)) for name, offset in fields]
    for part in parts["parts"]:
        yield part["name"], part["fault"], None
        if part["name"] == "PSV0":
            for name, value in re.findall(r"^; (Sig\S+|M\w+WaveLaneCount|NumBytes\w+|EntryFunctionName): (.*)", listing, re.M):
                yield name, part["fields"].get(name), value


reports, part_lists = reflect(), reflect("--parts")
failures = 0
for path in CONTAINERS:
    for what, ours, theirs in comparisons(reports[path.stem], part_lists[path.stem],
                                          path.with_suffix(".txt").read_text(errors="replace")):
        if ours != theirs:
            print(f"FAIL {path.stem}: {what}: {ours!r:.300}, expected {theirs!r:.300}")
            failures += 1
print(f"reflect: {len(CONTAINERS)} containers, {failures} differences")
sys.exit(failures > 0 or not CONTAINERS)
