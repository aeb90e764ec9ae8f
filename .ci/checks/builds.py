#!/usr/bin/env python3
"""Builds examples/sprites alone, as a list, resident, with CMake and with Bazel, and wants the same bytes from each.

It takes an installation's folder. Bazel is the one that BAZEL names, or else that of the PATH.
"""
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BUILT = Path(sys.argv[1] if sys.argv[1:] else "cli/target/quick/dxilkit/dxilkit").resolve()
FOG = ("-T", "ps_6_0", "-E", "shade", "-D", "FOG=1", "sprite.hlsl")


def run(*command, status=0, **variables):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, cwd=project,
                          env=os.environ | variables)
    assert done.returncode == status, f"{command}: exit {done.returncode}\n{done.stdout[-4000:]}"
    return done.stdout


def check_commands():
    run(home / "bin/dxilkit-dxc", *FOG, "-Fo", scratch / "alone.dxil")
    run(home / "bin/dxilkit-dxc", *FOG, "-Fo", scratch / "resident.dxil", DXILKIT_SERVER="1")
    run(home / "bin/dxilkit", "server", "stop")
    run(home / "bin/dxilkit", "compile", "--list", "shaders.cfg", "-o", scratch)
    return [(scratch / f"{name}.dxil").read_bytes() for name in ("alone", "resident", "sprite_shade_CUTOUT-0_FOG-1")]


def check_cmake(generator):
    build = scratch / generator
    run("cmake", "-G", generator, "-S", ".", "-B", build, f"-DCMAKE_PREFIX_PATH={home}", "-DCMAKE_C_FLAGS=-Werror")
    assert run("cmake", "--build", build).count("Compiling the shader") == 3
    assert run(build / "sizes").startswith("DXBC: ")
    assert "Compiling the shader" not in run("cmake", "--build", build)
    (project / "sprite.hlsli").touch()
    assert run("cmake", "--build", build).count("Compiling the shader") == 3
    return (build / "shaders/sprite_shade_fog.dxil").read_bytes()


def check_bazel():
    # Bazel itself needs JDK 21, as dxilkit does.
    os.environ["JAVA_HOME"] = run("sh", "-c", '. "$0" && printf %s "$java_home"', home / "lib/find-java.sh")
    bazel = (os.environ.get("BAZEL", "bazel"), f"--output_base={scratch / 'bazel'}")

    def build(*options, status=0):
        run(*bazel, "clean")
        return run(*bazel, "build", "//...", *options, status=status)

    def outputs():
        assert '"Additive"' in (project / "bazel-bin/blends.json").read_text()
        return (project / "bazel-bin/shade_fog1.dxil").read_bytes()

    try:
        log = build(f"--disk_cache={scratch / 'disk'}", "--worker_verbose")
        assert "4 worker" in log and "sandboxed" in log and "multiplex-worker" in log, log
        made = [outputs()]
        log = build(f"--disk_cache={scratch / 'disk'}")
        assert "4 disk cache hit" in log, log
        made.append(outputs())
        log = build("--spawn_strategy=sandboxed")
        assert "-sandbox" in log and "worker" not in log, log
        made.append(outputs())
        rules = project / "BUILD.bazel"
        rules.write_text(rules.read_text().replace('hdrs = ["sprite.hlsli"],', ""))
        assert "sprite.hlsl:1:" in build(status=1), "an undeclared header was found"
        return made
    finally:
        run(*bazel, "shutdown")
        subprocess.run(["chmod", "-R", "u+w", scratch / "bazel"])


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name).resolve()
    home = shutil.copytree(BUILT, scratch / "home")
    project = home / "examples/sprites"
    os.environ |= {"XDG_CACHE_HOME": str(scratch / "cache"), "XDG_RUNTIME_DIR": str(scratch / "run")}
    containers = [*check_commands(), check_cmake("Ninja"), check_cmake("Unix Makefiles"), *check_bazel()]
    assert len(set(containers)) == 1, [hash(container) for container in containers]
print("builds: passed")
