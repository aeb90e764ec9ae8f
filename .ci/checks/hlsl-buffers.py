#!/usr/bin/env python3
"""Reads structs and matrices from a constant buffer in which each word holds its own offset, as DXC places them."""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

TYPES = """
struct Gaps { float a; float2 b; float4 c; float d[2]; float3 e; };
struct Sphere { float3 centre; float radius; };
struct Light : Sphere { float power; float3x4 view; };
cbuffer Frame : register(b0) { Gaps gaps; Light lights[2]; float4x3 model; float2x2 turn; float last; Sphere ball; };
RWStructuredBuffer<float> Out : register(u0);
"""
OFFSETS = {"gaps.b.y": 8, "gaps.c.z": 24, "gaps.d[i + 1]": 48, "gaps.e.x": 52, "lights[i].radius": 76,
           "lights[i + 1].power": 176, "lights[1].view[2][3]": 248, "model[3][1]": 284, "turn[1][1]": 324, "last": 328}
# clang 22 crashes on this one, which takes another way through the translation.
CRASHING = {"ball.radius": 348}

with tempfile.TemporaryDirectory() as tmp:
    for offsets, level in ((OFFSETS, "-O3"), (OFFSETS, "-Od"), (OFFSETS | CRASHING, "-O3")):
        stores = "".join(f"Out[{n}] = {member};\n" for n, member in enumerate(offsets))
        Path(tmp, "shader.hlsl").write_text(
            f"{TYPES}[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {{\n{stores}}}\n")
        Path(tmp, "pipeline.yaml").write_text(json.dumps({
            "Buffers": [{"Name": "Frame", "Format": "Float32", "Data": list(range(0, 512, 4))},
                        {"Name": "Out", "Format": "Float32", "FillSize": 4 * len(offsets)},
                        {"Name": "Expected", "Format": "Float32", "Data": list(offsets.values())}],
            "Results": [{"Result": "Offsets", "Rule": "BufferExact", "Actual": "Out", "Expected": "Expected"}],
            "DescriptorSets": [{"Resources": [
                {"Name": name, "Kind": kind, "DirectXBinding": {"Register": 0, "Space": 0}}
                for name, kind in (("Frame", "ConstantBuffer"), ("Out", "RWStructuredBuffer"))]}]}))
        done = subprocess.run([os.environ.get("DXILKIT", "./dxilkit"), "run", level, f"{tmp}/pipeline.yaml",
                               f"{tmp}/shader.hlsl"], capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"constant buffers with {level}:\n{done.stderr}{done.stdout}")
print(f"constant buffers: {len(OFFSETS | CRASHING)} members passed")
