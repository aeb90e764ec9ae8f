#!/usr/bin/env python3
"""Holds each dx.op declaration in DXC's listings against the name, type and attributes that the table gives it."""
import json
import os
import re
import subprocess
import sys
from pathlib import Path

TOOL = os.environ.get("DXILKIT", "./dxilkit")
SCALARS = {"half": ("h", "f16"), "float": ("f", "f32"), "double": ("d", "f64"), "i1": ("1", "i1"), "i8": ("8", "i8"),
           "i16": ("w", "i16"), "i32": ("i", "i32"), "i64": ("l", "i64")}
ATTRIBUTES = {"rn": "readnone", "ro": "readonly", "nd": "noduplicate", "nr": "noreturn", "amo": "argmemonly"}
NAME = r'("dx\.op\.[^"]*"|dx\.op\.[\w.$]+)'
VECTOR = re.compile(r"<(\d+) x (\w+)>$")

OPS = {op["opcode"]: op for op in json.loads(subprocess.check_output([TOOL, "ops", "--json"]))["ops"]}
RECORDS = json.loads(subprocess.check_output([TOOL, "tblgen", "--dump-json", "spec/dxil.td"]))
TYPES = {RECORDS[name]["Spelling"]: RECORDS[name] for name in RECORDS["!instanceof"]["DXILOpParamType"]
         if "FamilyOverload" not in RECORDS[name]["!superclasses"]}


def suffix(overload):
    if vector := VECTOR.match(overload):
        return f"v{vector[1]}{suffix(vector[2])}"
    if overload in SCALARS:
        return SCALARS[overload][1]
    return re.sub(r"( addrspace\(\d+\))?\*$", "", overload)[1:].strip('"').replace("dx.types.LinAlgMatrix", "m")


def spelling(overload):
    """The overload as an entry of an overload list spells it."""
    vector = VECTOR.match(overload)
    scalar = vector[2] if vector else overload
    if scalar not in SCALARS:
        return "u" if overload.endswith("*") else "o"
    return ("<" if vector else "") + SCALARS[scalar][0]


def allows(dimension, overload):
    scalars, _, elements = dimension.partition("<")
    return spelling(overload)[-1] in (elements if VECTOR.match(overload) else scalars)


def resolve(record, overloads, native, structs):
    """The IR text of a type. The bodies of the named structs that it uses are added to `structs`."""
    def part(reference):
        return resolve(RECORDS[reference["def"]], overloads, native, structs)

    classes = record["!superclasses"]
    if "ScalarType" in classes:
        return record["IRName"]
    if "OverloadType" in classes:
        return overloads[record["Dimension"]]
    if "PointerType" in classes:
        return part(record["Pointee"]) + (f" addrspace({record['AddressSpace']})*" if record["AddressSpace"] else "*")
    if "VectorType" in classes:
        return f"<{record['Length']} x {part(record['Element'])}>"
    vector = VECTOR.match(overloads[0]) if overloads else None
    if "ShapedLikeOverload" in classes:
        return f"<{vector[1]} x {part(record['Element'])}>" if vector else part(record["Element"])
    if "OverloadElementType" in classes:
        return vector[2]
    if "StructFamily" in classes:
        record = next(variant for variant in (RECORDS[reference["def"]] for reference in record["Variants"])
                      if (native or not variant["NativeLowPrecision"]) and any(fits(entry, overloads[0])
                                                                               for entry in variant["Types"]))
    name = "%" + record["StructName"].replace("$o", suffix(overloads[0]) if overloads else "")
    structs[name] = "{ " + ", ".join(map(part, record["Fields"])) + " }"
    return name


def fits(reference, overload):
    entry, vector = RECORDS[reference["def"]], VECTOR.match(overload)
    if "Element" in entry:
        return bool(vector) and fits(entry["Element"], vector[2])
    return entry["IRName"] == overload


def overloads_of(op, actual, structs):
    """The overload types that a declaration's result and operand types show."""
    dimensions = [] if op["overloads"] == "v" else op["overloads"].split(",")
    found = {}
    for written, given in zip([op["result"]] + [operand["type"] for operand in op["operands"]], actual):
        if "Dimension" in TYPES[written]:
            found[TYPES[written]["Dimension"]] = given
        elif written == "$x_gs1":
            found[1] = given.removesuffix(" addrspace(3)*")
        elif written in ("$r", "$cb", "$vec4"):
            found[0] = structs[given][2:].split(",")[0]
        elif written == "$vec9":
            found[0] = VECTOR.match(given)[2]
    only = {letter: scalar for scalar, (letter, _) in SCALARS.items()}
    return [found.get(i) or only[dimension] for i, dimension in enumerate(dimensions)]


def check(text):
    """Yields for each op that a declaration is called with None, or what is wrong."""
    structs = dict(re.findall(r"^(%dx\.types\.\S+) = type (.*)$", text, re.M))
    groups = dict(re.findall(r"^attributes (#\d+) = \{ (.*) \}$", text, re.M))
    native = "Use native low precision" in text or any(name.endswith(".8") for name in structs)
    opcodes = {}
    for name, opcode in re.findall(rf"call .*?@{NAME}\(i32 (-?\d+)", text):
        opcodes.setdefault(name, set()).add(int(opcode) % 2**32)
    for result, name, parameters, group in re.findall(rf"^declare (.*) @{NAME}\((.*)\) (#\d+)$", text, re.M):
        actual = [result] + re.findall(r'((?:"[^"]*"|[^,])+)(?:, |$)', parameters)[1:]
        if name not in opcodes:
            yield f"{name} is never called"
        for op in (OPS[opcode] for opcode in opcodes.get(name, ())):
            overloads, needed = overloads_of(op, actual, structs), {}
            wanted = (".".join([op["function"], *map(suffix, overloads)]),
                      [resolve(TYPES[written], overloads, native, needed)
                       for written in [op["result"]] + [operand["type"] for operand in op["operands"]]],
                      {"nounwind"} | {ATTRIBUTES[short] for short in op["memory"].split(",") if short},
                      needed,
                      True)
            found = (name.strip('"'), actual, set(groups[group].split()), {key: structs.get(key) for key in needed},
                     all(map(allows, op["overloads"].split(","), overloads)))
            yield None if found == wanted else f"{op['name']}: DXC has {found}, the table {wanted}"


def main():
    results = [(listing.name, result) for listing in sorted(Path("../shared/corpus/containers").glob("*.txt"))
               for result in check(listing.read_text(encoding="utf-8", errors="replace"))]
    wrong = [f"{name}: {result}" for name, result in results if result]
    print(*wrong, f"{len(results)} uses of declarations compared, {len(wrong)} differ", sep="\n")
    return bool(wrong) or not results


sys.exit(main())
