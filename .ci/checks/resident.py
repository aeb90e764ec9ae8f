#!/usr/bin/env python3
"""Holds the launchers and the resident process to what the manual says. It takes an installation's folder."""
import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILT = Path(sys.argv[1] if sys.argv[1:] else "cli/target/quick/dxilkit/dxilkit").resolve()
ENDLESS = "RWBuffer<uint> b; [numthreads(1, 1, 1)] void main() { while (b[0] != 1) b[1]++; }"
PIPELINE = """\
Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: b, Format: UInt32, Data: [0, 0]}]
DescriptorSets: [{Resources: [{Name: b, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
"""


def start(command, resident=True, **variables):
    """Starts a shell command in which $kit is the launcher."""
    environment = os.environ | {"kit": str(home / "bin/dxilkit"), "DXILKIT_SERVER": str(int(resident))} | variables
    return subprocess.Popen(command, shell=True, cwd=work, env=environment, stdin=subprocess.DEVNULL,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)


def run(command, resident=True, **variables):
    """Returns only when every holder of the command's pipes has closed them."""
    process = start(command, resident, **variables)
    return *process.communicate(timeout=120), process.returncode


def server():
    current = next(scratch.glob("run/**/current"), None)
    return current and int(current.read_text().split("-")[0])


def alive(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rsplit(")", 1)[1].split()[0] != "Z"


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


def written():
    """Removes the folder of outputs, and gives each one's mode and bytes."""
    found = {path: (path.lstat().st_mode, path.is_file() and path.read_bytes()) for path in (work / "out").rglob("*")}
    shutil.rmtree(work / "out", ignore_errors=True)
    return found


def check_same_results():
    for command in ("$kit compile saxpy.hlsl -o out/a.dxil -MD 7>&1", "umask 027; $kit compile *.ll -o out/deep",
                    "cd maven/src/main/shaders; $kit-dxc /T cs_6_0 grey.hlsl -Fh ../../../../out/größe.h",
                    "cat saxpy.hlsl | $kit compile -T cs_6_0 - -o - | $kit dis /dev/stdin -o /dev/stdout",
                    "$kit validate tint.txt missing tint.txt 2>&1", "$kit compile saxpy.yaml -o out/x",
                    "$kit dis -x ''",
                    "cd maven/src/main/td; $kit tblgen effects.td -I ../../../../../home/spec", "$kit ops | head -1",
                    "$kit run saxpy.yaml saxpy.hlsl", "echo reduce.ll -o /dev/fd/7 > args; $kit compile @args 7>&1"):
        alone = run(command, resident=False), written()
        assert alone[0][2] in (0, 1, 2) and (alone[0][:2] != (b"", b"") or alone[1]), alone
        assert (run(command), written()) == alone, command
    folder = next(scratch.glob("run/**/current")).parent
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert run("$kit ops Sin", JAVA_HOME="/nowhere", DXILKIT_JAVA_OPTIONS="-Xnonsense")[2] == 0, "it started a JVM"


def check_changes_are_seen():
    (work / "n.hlsl").write_text('#include "n.h"\n[numthreads(N, 1, 1)] void main() {}\n')
    for n in (5, 7):
        (work / "n.h").write_text(f"#define N {n}\n")
        os.utime(work / "n.h", (1, 1))
        assert f"NumThreads=({n},1,1)".encode() in run("$kit compile n.hlsl")[0]
    old = server()
    next(home.glob("lib/dxilkit-cli*.jar")).touch()
    assert run("$kit ops Sin")[2] == 0 and server() != old
    until(lambda: not alive(old))


def check_ends():
    (work / "endless.hlsl").write_text(ENDLESS)
    (work / "endless.yaml").write_text(PIPELINE)
    old, caller = server(), start("exec $kit run endless.yaml endless.hlsl --max-iterations 999999999999")
    until(lambda: list(scratch.glob("run/**/*.request")))
    time.sleep(0.5)
    caller.send_signal(signal.SIGINT)
    until(lambda: not alive(old))

    assert run("$kit ops Sin")[2] == 0
    os.mkfifo(work / "late.ll")
    old, caller = server(), start("$kit run - late.ll < saxpy.yaml")
    with (work / "late.ll").open("w"):
        os.kill(old, signal.SIGKILL)
        (work / "saxpy.ll").replace(work / "late.ll")
    assert b"12, 14, 16" in caller.communicate(timeout=120)[0] and caller.returncode == 0

    old = server()
    assert run("$kit server stop", resident=False) == (b"", b"", 0) and server() is None
    until(lambda: not alive(old))
    assert run("$kit server stop") == (b"", b"", 0) and server() is None
    callers = [start("$kit ops Sin", DXILKIT_JAVA_OPTIONS="-Ddxilkit.idleSeconds=2") for _ in range(8)]
    assert all(caller.communicate(timeout=120)[0] and caller.returncode == 0 for caller in callers)
    until(lambda: server() is None)


def check_launcher():
    for options in ("-XX:+UseG1GC", "-Xmx100m", "-Xshare:off", "-Xlog:gc*", "-XX:+PrintGCDetails", "-XX:+PrintCompilation"):
        for variable in ("JDK_JAVA_OPTIONS", "DXILKIT_JAVA_OPTIONS"):
            assert run("$kit compile reduce.ll -o -", False, **{variable: options})[0].startswith(b"DXBC"), options

    os.mkfifo(work / "never.ll")
    (work / "reduce.d").write_text("old")
    caller = start("exec $kit compile reduce.ll never.ll -MD -o .", resident=False)
    until(lambda: (work / "reduce.dxil").exists() and list(work.glob(".dxilkit-*")))
    caller.terminate()
    caller.wait()
    assert not list(work.glob(".dxilkit-*")) and (work / "reduce.d").read_text() == "old"

    if caches := list(scratch.glob("cache/**/start.aot")):
        made = caches[0].stat().st_mtime_ns
        (work / "alias").symlink_to(home)
        assert run("alias/bin/../bin/dxilkit ops Sin", resident=False)[2] == 0
        assert [cache.stat().st_mtime_ns for cache in scratch.glob("cache/**/start.aot")] == [made]
        home.rename(scratch / "moved")
        assert run("../moved/bin/dxilkit ops Sin", resident=False)[2] == 0
        assert not caches[0].exists(), "the cache outlives its installation"


# A background job inherits an ignored SIGINT, and would pass that on to the callers that are interrupted here.
signal.signal(signal.SIGINT, signal.default_int_handler)
with tempfile.TemporaryDirectory() as name:
    scratch = Path(name).resolve()
    home, work = shutil.copytree(BUILT, scratch / "home"), shutil.copytree(BUILT / "examples", scratch / "work")
    os.environ |= {"XDG_CACHE_HOME": str(scratch / "cache"), "XDG_RUNTIME_DIR": str(scratch / "run")}
    check_same_results()
    check_changes_are_seen()
    check_ends()
    check_launcher()
print("resident: passed")
