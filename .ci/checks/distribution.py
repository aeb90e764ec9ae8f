#!/usr/bin/env python3
"""Installs dxilkit as users do, from a clone and from the archives, and builds the example projects with it."""
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

ROOT = Path.cwd()
LLVM = Path(os.environ.get("LLVM_PREFIX", "/usr/lib/llvm-22"))


def run(*command, status=0, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == status, f"{command}: exit {done.returncode}\n{done.stdout[-4000:]}"
    return done.stdout


def main_job(launcher, folder):
    """Compiles, validates and runs an example under a name that needs UTF-8, in the plainest locale."""
    folder.mkdir(exist_ok=True)
    shutil.copy(ROOT / "examples/saxpy.ll", folder / "schön.ll")
    options = {"cwd": folder, "env": os.environ | {"LC_ALL": "C"}}
    assert run(launcher, "compile", "schön.ll", "-o", "größe.dxil", **options) == ""
    run(launcher, "validate", "größe.dxil", **options)
    run(launcher, "run", ROOT / "examples/saxpy.yaml", "größe.dxil", **options)


def check_clone(clone, tmp):
    run("git", "clone", "-q", ROOT.as_uri(), clone)
    starts = [subprocess.Popen([clone / "dxilkit", "--version"], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                               text=True, cwd=tmp) for _ in range(2)]
    printed = [start.communicate() for start in starts]
    assert all(out.startswith("dxilkit 0.") for out, _ in printed), printed
    assert sum("building" in err for _, err in printed) == 1, printed
    main_job(clone / "dxilkit", tmp / "work")


def check_readme(clone):
    """Runs its commands as written, but for the test command, which .ci/run has run."""
    blocks = re.findall(r"(?ms)^```(sh|console)\n(.*?)^```$", (clone / "README.md").read_text())
    assert {kind for kind, _ in blocks} == {"sh", "console"}
    for kind, text in blocks:
        if kind == "sh":
            for line in text.splitlines():
                if not line.startswith("mvn verify"):
                    run("sh", "-c", line, cwd=clone)
            continue
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
            printed = run("sh", "-c", command, cwd=clone, status=int("error:" in shown))
            pattern = "".join("(?s:.*)" if line == "..." else re.escape(line + "\n") for line in shown.splitlines())
            assert re.fullmatch(pattern, printed), f"{command}:\n{printed}"


def check_libraries(clone, archives):
    run("mvn", "-B", "-q", "install", "-Prelease,!checked", "-Dmaven.test.skip", "-pl", "!benchmarks", cwd=clone)
    for kind in ("sources", "javadoc"):
        assert list(clone.glob(f"compiler/target/*-{kind}.jar")), f"no {kind} jar"
    for archive in archives:
        assert archive.read_bytes() == (clone / "cli/target" / archive.name).read_bytes(), f"{archive.name} differs"


def check_archives(tar, zip_, tmp):
    (tmp / "my tools").mkdir()
    run("tar", "xzf", tar, "-C", tmp / "my tools")
    home, = (tmp / "my tools").iterdir()
    run("chmod", "-R", "a-w", home)
    before = sorted(home.rglob("*"))
    (link := tmp / "link").symlink_to(home / "bin/dxilkit")
    main_job(link, tmp / "work")
    if caches := list(Path(os.environ["XDG_CACHE_HOME"]).glob("**/my tools/**/*.aot")):
        with caches[0].open("r+b") as cache:
            cache.seek(100_000)
            cache.write(b"\xff" * 8_000_000)
        main_job(link, tmp / "work")
    for memory in ("-XX:MaxRAM=400m", "-Xmx128m"):
        for command in (["tblgen", home / "spec/dxil.td"], ["ops"]):
            run(link, *command, env=os.environ | {"DXILKIT_JAVA_OPTIONS": memory})
    assert sorted(home.rglob("*")) == before, "the installation was written to"
    run("chmod", "-R", "u+w", home)

    run("unzip", "-q", zip_, "-d", tmp / "zip")
    launcher, = (tmp / "zip").glob("*/bin/dxilkit")
    assert launcher.with_suffix(".cmd").exists()
    run(launcher, "ops", "Sin", env=os.environ | {"XDG_CACHE_HOME": "/dev/null/no cache"})
    return home


def check_maven_example(project):
    shutil.copytree(ROOT / "examples/maven", project)

    def build(status=0):
        return run("mvn", "-B", "package", cwd=project, status=status)

    assert "Compiling 3 of 3" in build()
    jar, = project.glob("target/*.jar")
    names = set(zipfile.ZipFile(jar).namelist())
    assert {"effects.json", "shaders/grey.dxil", "shaders/show.ps.dxil", "shaders/invert_THREADS-32.dxil"} <= names
    log = build()
    assert "Compiling 0 of 3" in log and "sizes.cfg is up to date" in log and "effects.json is up to date" in log, log
    (project / "src/main/shaders/colour.hlsli").write_text("\nfloat luminance(float3 c) { return missing; }\n")
    log = build(status=1)
    assert "Compiling 1 of 3" in log and "colour.hlsli:2:36: error" in log, log


def check_cmake_example(home, build):
    run("cmake", "-G", "Ninja", "-S", home / "examples/cmake", "-B", build, f"-DDXILKIT_HOME={home}",
        f"-DLLVM_DIR={LLVM}/lib/cmake/llvm")
    run("ninja", "-C", build)
    assert "13 Sin\n" in run(build / "list-ops")
    assert "no work to do" in run("ninja", "-C", build)
    next((home / "spec/ops").glob("*.td")).touch()
    assert "Building DXILOperation.inc" in run("ninja", "-C", build)


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    built = [next(ROOT.glob(f"cli/target/dxilkit-*.{extension}")) for extension in ("tar.gz", "zip")]
    check_clone(scratch / "a clone", scratch)
    check_readme(scratch / "a clone")
    check_libraries(scratch / "a clone", built)
    check_cmake_example(check_archives(*built, scratch), scratch / "cmake")
    check_maven_example(scratch / "maven")
print("distribution: passed")
