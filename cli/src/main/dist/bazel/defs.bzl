"""Rules for shaders and for TableGen. All their actions share one persistent multiplex worker."""

_COMMON = {
    "src": attr.label(mandatory = True, allow_single_file = True, doc = "The source."),
    "hdrs": attr.label_list(allow_files = True, doc = "Every file that it may include."),
    "includes": attr.string_list(doc = "Folders of included files, from this package."),
    "defines": attr.string_list(doc = "Macros, as for -D."),
    "opts": attr.string_list(doc = "Further options of the command, one in each element."),
    "_java": attr.label(default = "@dxilkit_jdk//:java", allow_single_file = True, cfg = "exec"),
    "_jdk": attr.label(default = "@dxilkit_jdk//:files", cfg = "exec"),
    "_jars": attr.label(default = "//:jars", cfg = "exec"),
}

def _run(ctx, words, outputs, mnemonic):
    arguments = ctx.actions.args()
    arguments.add_all(words)
    for folder in ctx.attr.includes:
        for root in ["", ctx.bin_dir.path]:
            parts = [root, ctx.label.workspace_root, ctx.label.package, folder]
            arguments.add("-I", "/".join([part for part in parts if part]) or ".")
    arguments.add_all(ctx.attr.defines, before_each = "-D")
    arguments.add_all(ctx.attr.opts)
    arguments.add("--", ctx.file.src)
    arguments.set_param_file_format("multiline")
    arguments.use_param_file("@%s", use_always = True)

    # These cannot come from the launcher's files, since Bazel takes each @FILE for a part of the request.
    jvm = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable", "-Xmn256m"]
    jvm += ["-p", ctx.files._jars[0].dirname, "-m", "dev.dxilkit.cli/dev.dxilkit.cli.Main"]
    ctx.actions.run(
        executable = ctx.file._java,
        arguments = jvm + [arguments],
        inputs = [ctx.file.src] + ctx.files.hdrs,
        tools = ctx.files._jdk + ctx.files._jars,
        outputs = outputs,
        env = {"LC_ALL": "C.UTF-8"},
        mnemonic = mnemonic,
        progress_message = "dxilkit %{input}",
        execution_requirements = {
            "requires-worker-protocol": "json",
            "supports-multiplex-sandboxing": "1",
            "supports-multiplex-workers": "1",
            "supports-workers": "1",
            "worker-key-mnemonic": "Dxilkit",
        },
    )
    return [DefaultInfo(files = depset(outputs))]

def _shader(ctx):
    container = ctx.actions.declare_file(ctx.label.name + ".dxil")
    words = ["compile", "-T", ctx.attr.profile, "-E", ctx.attr.entry, "-Fo", container]
    outputs = [container]
    for option, output in [("-Fh", ctx.outputs.header), ("-Fd", ctx.outputs.pdb)]:
        if output:
            words += [option, output]
            outputs.append(output)
    if ctx.outputs.pdb:
        words.append("-Zi")
    return _run(ctx, words, outputs, "DxilkitShader")

dxilkit_shader = rule(
    _shader,
    doc = "Compiles a shader to the container NAME.dxil.",
    attrs = _COMMON | {
        "profile": attr.string(mandatory = True, doc = "As for -T."),
        "entry": attr.string(default = "main", doc = "As for -E."),
        "header": attr.output(doc = "A header for C, as for -Fh."),
        "pdb": attr.output(doc = "Debug information, as for -Zi with -Fd."),
    },
)

def _tblgen(ctx):
    return _run(ctx, ["tblgen", "--" + ctx.attr.action, "-o", ctx.outputs.out], [ctx.outputs.out], "DxilkitTblgen")

dxilkit_tblgen = rule(
    _tblgen,
    doc = "Runs one TableGen action.",
    attrs = _COMMON | {
        "action": attr.string(default = "print-records", doc = "The action, without dashes."),
        "out": attr.output(mandatory = True, doc = "The file to write."),
    },
)
