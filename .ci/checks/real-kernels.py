#!/usr/bin/env python3
"""Runs two projects' kernels on files, from DXC's containers and from source, and holds them against plain Python."""
import json
import random
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

PROJECTS = Path("../shared/corpus/projects").resolve()
TOOL = Path(sys.argv[1] if sys.argv[1:] else "./dxilkit").resolve()
dice = random.Random(1)


def png(width, height, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))) + chunk(b"IEND", b""))


def bound(name, kind, register):
    return {"Name": name, "Kind": kind, "DirectXBinding": {"Register": register, "Space": 0}}


def run(folder, pipeline, buffer, arguments):
    (folder / "pipeline.yaml").write_text(json.dumps(pipeline))
    subprocess.run([TOOL, "run", "pipeline.yaml", *arguments, "-r", buffer, "-o", "out.bin"], cwd=folder, check=True)
    return (folder / "out.bin").read_bytes()


def blur(folder, arguments):
    """MiniEngine's 9x9 binomial blur. It passes its pixels through halves, and reads zeros beyond the edges."""
    width, height, weights = 64, 40, [1, 8, 28, 56, 70, 56, 28, 8, 1]
    rows = [[dice.randrange(256) for _ in range(3 * width)] for _ in range(height)]
    (folder / "in.png").write_bytes(png(width, height, rows))
    result = run(folder, {
        "DispatchParameters": {"DispatchGroupCount": [width // 8, height // 8, 1]},
        "Buffers": [{"Name": "In", "Format": "UNorm8", "File": "in.png"},
                    {"Name": "Out", "Format": "Float32", "Channels": 3, "FillSize": 12 * width * height,
                     "OutputProps": {"Width": width, "Height": height}}],
        "DescriptorSets": [{"Resources": [bound("In", "Texture2D", 0), bound("Out", "RWTexture2D", 0)]}]},
        "Out", arguments)
    expected = [sum(across * down * rows[y + j][3 * (x + i) + channel]
                    for j, down in enumerate(weights, -4) if 0 <= y + j < height
                    for i, across in enumerate(weights, -4) if 0 <= x + i < width) / 256 ** 2 / 255
                for y in range(height) for x in range(width) for channel in range(3)]
    return all(abs(a - b) < 2 ** -11 for a, b in zip(struct.unpack(f"<{len(expected)}f", result), expected, strict=True))


def sort(folder, arguments):
    """One pass of GPUSorting's radix sort, in three dispatches: a stable sort of the keys by their second byte."""
    count, blocks = 20000, 3
    keys = [dice.getrandbits(32) for _ in range(count)]
    (folder / "keys.bin").write_bytes(struct.pack(f"<{count}I", *keys))
    sizes = {"Sorted": count, "Global": 4 * 256, "Partial": 256 * blocks}
    result = run(folder, {
        "Shaders": [{"Stage": "Compute", "Entry": entry, "DispatchSize": [groups, 1, 1]}
                    for entry, groups in (("Upsweep", blocks), ("Scan", 256), ("Downsweep", blocks))],
        "Buffers": [{"Name": "Constants", "Format": "UInt32", "Data": [count, 8, blocks, 0]},
                    {"Name": "Keys", "Format": "UInt32", "Stride": 4, "File": "keys.bin"},
                    *({"Name": name, "Format": "UInt32", "Stride": 4, "FillSize": 4 * size} for name, size in sizes.items())],
        "DescriptorSets": [{"Resources": [bound("Constants", "ConstantBuffer", 0), *(
            bound(name, "RWStructuredBuffer", register)
            for name, register in (("Keys", 0), ("Sorted", 1), ("Global", 4), ("Partial", 5)))]}]},
        "Sorted", ["--unchecked", *arguments])  # It relies on waves moving in step.
    return list(struct.unpack(f"<{count}I", result)) == sorted(keys, key=lambda key: key >> 8 & 255)


CASES = {
    "blur from DXC": (blur, [PROJECTS / "dxc/DirectX-Graphics-Samples/BlurCS-cs-a152.dxil"]),
    "blur from source": (blur, [PROJECTS / "DirectX-Graphics-Samples/MiniEngine/Core/Shaders/BlurCS.hlsl"]),
    "sort from DXC": (sort, [PROJECTS / f"dxc/GPUSorting/DeviceRadixSort-cs-{n}.dxil" for n in ("e7a9", "7034", "df93")]),
    "sort from source": (sort, [PROJECTS / "GPUSorting/GPUSortingD3D12/Shaders/DeviceRadixSort.hlsl", "-T", "cs_6_7",
                                "-DSHOULD_ASCEND", "-DKEY_UINT"]),
}
failures = 0
for name, (kernel, arguments) in CASES.items():
    with tempfile.TemporaryDirectory() as scratch:
        if not kernel(Path(scratch), arguments):
            print(f"FAIL {name}")
            failures += 1
print(f"real-kernels: {len(CASES)} runs, {failures} wrong")
sys.exit(failures > 0)
