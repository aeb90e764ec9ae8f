#!/usr/bin/env python3
"""Runs the intrinsics of our hlsl.h that the corpus leaves out, optimized and not, against values worked out here.

Arguments come from buffers, so that clang cannot fold the calls away: f(x) and u(x) stand for such a float and uint.
"""
import json
import math
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CASES = [
    ("max(float2(f(1), f(-3)), 0)", [1, 0]),
    ("min(u(7), 2.5)", [2.5]),
    ("clamp(int3(f(-5), f(2), f(9)), 0, 4)", [0, 2, 4]),
    ("abs(u(4294967295)) == 4294967295u", [1]),
    ("pow(u(2), 3)", [8]),
    ("tan(f(0.5))", [math.tan(0.5)]),
    ("ceil(f(1.25))", [2]),
    ("round(float2(f(2.5), f(3.5)))", [2, 4]),
    ("fmod(float2(f(-7.5), f(7.5)), f(-2))", [-1.5, 1.5]),
    ("fma((double)f(3), 4.0l, 0.5l)", [12.5]),
    ("dot(float4(f(1), f(2), f(3), f(4)), float2(f(10), f(100)))", [210]),
    ("dot(double2(f(1), f(2)), double2(f(3), f(4)))", [11]),
    ("dot(f(3), f(4))", [12]),
    ("length(f(-3))", [3]),
    ("distance(float2(f(1), f(1)), float2(f(4), f(5)))", [5]),
    ("faceforward(float2(f(1), f(2)), float2(f(1), f(0)), float2(f(1), f(0)))", [-1, -2]),
    ("refract(float2(f(0.6), f(-0.8)), float2(f(0), f(1)), f(0.5))", [0.3, -math.sqrt(0.91)]),
    ("refract(float2(f(0.6), f(-0.8)), float2(f(0), f(1)), f(2))", [0, 0]),
    ("lit(f(0.5), f(0.5), f(2))", [1, 0.5, 0.25, 1]),
    ("dst(float4(0, f(2), f(3), 0), float4(0, f(5), 0, f(7)))", [1, 10, 3, 7]),
    ("sincosOf(f(1))", [math.sin(1), math.cos(1)]),
    ("modfOf(f(-2.75))", [-0.75, -2]),
    ("frexpOf(f(24))", [0.75, 5]),
    ("isfinite(float2(f(1), asfloat(u(2139095040))))", [1, 0]),
    ("min(f(5), asfloat(0x7F800000))", [5]),
    ("f32tof16(float4(f(1), f(-2.5), f(100000), f(0.00003)))", [0x3C00, 0xC100, 0x7BFF, 503]),
    ("f16tof32(u(15360))", [1]),
    ("firstbithigh(int2(u(8), -(int)u(8)))", [3, 2]),
    ("msad4(u(2701177539), uint2(u(3618685810), u(1331151523)), uint4(1, 2, 3, 4))", [153, 6, 92, 113]),
    ("AddUint64(uint2(u(4294967295), u(1)), uint2(u(2), u(3)))", [1, 5]),
    ("select(bool2(u(1), u(0)), f(1), 2)", [1, 2]),
    ("mul(f(2), float2(f(3), f(4)))", [6, 8]),
    ("mul(rows(), float3(f(1), f(10), f(100)))", [321, 654]),
    ("mul(float2(f(1), f(10)), rows())", [41, 52, 63]),
    ("mul(rows(), transpose(rows()))[1][0]", [32]),
    ("transpose(rows())[2][0]", [3]),
    ("determinant(mul(rows(), transpose(rows())))", [54]),
    ("max(rows(), 2)[0][0] + 10 * sqrt(rows())[1][0]", [22]),
    ("all(rows())", [1]),
    ("logic(bool2(u(1), u(0)))", [1, 0, 0, 1]),
    ("any(isnan(sqrt(rows() - 2)))", [1]),
    ("WaveReadLaneFirst(f(3))", [3]),
    ("WavePrefixCountBits(u(1))", [0]),
]
SHADER = """
StructuredBuffer<float> F : register(t0);
StructuredBuffer<uint> U : register(t1);
RWStructuredBuffer<float> Out : register(u0);

float2 sincosOf(float x) { float s, c; sincos(x, s, c); return float2(s, c); }
float2 modfOf(float x) { float whole, part = modf(x, whole); return float2(part, whole); }
float2 frexpOf(float x) { float exponent, mantissa = frexp(x, exponent); return float2(mantissa, exponent); }
float4 logic(bool2 b) {
  bool2x2 left = bool2x2(b.x, b.y, b.y, b.y), right = bool2x2(b.y, b.x, b.y, b.y);
  bool2x2 either = or(left, right), both = and(left, right);
  return float4((int)either[0][1], (int)both[0][1], all(either), any(either));
}
float2x3 rows() {
  float2x3 m;
  m[0][0] = f(1); m[0][1] = f(2); m[0][2] = f(3); m[1][0] = f(4); m[1][1] = f(5); m[1][2] = f(6);
  return m;
}

[numthreads(1, 1, 1)]
void main() {
%s}
"""

expected, statements = [], ""
for expression, values in CASES:
    statements += f"  {{ float{len(values)} r = (float{len(values)})({expression});"
    statements += "".join(f" Out[{len(expected) + i}] = r[{i}];" for i in range(len(values))) + " }\n"
    expected += values
inputs = {"F": [], "U": []}


def from_buffer(call):
    name = call[1].upper()
    inputs[name].append(json.loads(call[2]))
    return f"{name}[{len(inputs[name]) - 1}]"


def resource(name, kind, register):
    return {"Name": name, "Kind": kind, "DirectXBinding": {"Register": register, "Space": 0}}


shader = re.sub(r"\b([fu])\(([-\d.]+)\)", from_buffer, SHADER % statements)
pipeline = {
    "Shaders": [{"Stage": "Compute", "Entry": "main"}],
    "Buffers": [{"Name": "F", "Format": "Float32", "Stride": 4, "Data": inputs["F"]},
                {"Name": "U", "Format": "UInt32", "Stride": 4, "Data": inputs["U"]},
                {"Name": "Out", "Format": "Float32", "Stride": 4, "FillSize": 4 * len(expected)},
                {"Name": "Expected", "Format": "Float32", "Stride": 4, "Data": expected}],
    "Results": [{"Result": "Values", "Rule": "BufferFloatEpsilon", "Epsilon": 0.0001, "Actual": "Out",
                 "Expected": "Expected"}],
    "DescriptorSets": [{"Resources": [resource("F", "StructuredBuffer", 0), resource("U", "StructuredBuffer", 1),
                                      resource("Out", "RWStructuredBuffer", 0)]}],
}
with tempfile.TemporaryDirectory() as tmp:
    Path(tmp, "pipeline.yaml").write_text(json.dumps(pipeline))
    Path(tmp, "shader.hlsl").write_text(shader)
    for options in (["-O3", "-DN=64", "-DT=float"], ["-Od"], ["-Gis", "-enable-16bit-types", "-HV", "2021"]):
        done = subprocess.run([os.environ.get("DXILKIT", "./dxilkit"), "run", *options, f"{tmp}/pipeline.yaml",
                               f"{tmp}/shader.hlsl"], capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"hlsl.h with {options}:\n{done.stderr}{done.stdout}")
print(f"hlsl.h: {len(CASES)} expressions passed")
