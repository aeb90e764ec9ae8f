"""Makes a repository of this machine's JDK, so that its files are inputs of each action."""

def _local_jdk(ctx):
    finder = ctx.path(Label("//:lib/find-java.sh"))
    found = ctx.execute(["sh", "-c", '. "$0" && printf %s "$java_home"', finder])
    if found.return_code != 0:
        fail(found.stderr)
    for folder in ["bin", "conf", "lib"]:
        ctx.symlink(found.stdout + "/" + folder, folder)
    ctx.symlink(Label("//bazel:jdk.BUILD"), "BUILD.bazel")

local_jdk = repository_rule(_local_jdk, environ = ["JAVA_HOME", "PATH"], local = True)
