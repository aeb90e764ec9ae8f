package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.compile.CompileJob;
import dev.dxilkit.cli.compile.ContainerOutputs;
import dev.dxilkit.cli.compile.ShaderList;
import dev.dxilkit.cli.compile.Shaders;
import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Release;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.List;

/** Compiles HLSL or LLVM IR to a signed container, and stands in for {@code dxc}. */
public final class CompileCommand implements Command {
  @Override
  public Usage usage() {
    return withTargetOptions(new Usage("compile [OPTION...] (INPUT... | --list FILE)", """
        Compiles HLSL or LLVM IR to a signed container. It takes DXC's options, with a dash or a slash.
        An input is HLSL if its name ends in .hlsl, or if -T is given and it does not end in .ll.""",
        "compile -T ps_6_0 shader.hlsl -Fo shader.dxil")
        .value("--list", "FILE", "do one compile for each line of this file; -D NAME={0,1} makes several")
        .value("--shader-model", "6.N", "the model of a list's profiles that are only a stage; 6.5 by default")
        .value("--filetype", "obj|asm", "a container (the default), or the lowered LLVM IR as modern text"))
        .withDxcOptions(true);
  }

  /** Adds the options that choose LLVM IR's target and the ops. */
  static Usage withTargetOptions(Usage usage) {
    return usage
        .value("-mtriple", "TRIPLE", "compile LLVM IR for this target, not the module's own")
        .value("--spec", "FILE", "use this specification, not the built-in one");
  }

  @Override
  public ExitStatus run(Invocation call) {
    DxcArguments arguments = call.dxc();
    if (arguments.has(DxcOption.RELEASE)) {
      call.terminal().print(Release.line());
      return ExitStatus.DONE;
    }
    String filetype = call.value("--filetype", "obj");
    boolean text = filetype.equals("asm");
    if (!text && !filetype.equals("obj")) {
      throw new UsageException("--filetype is obj or asm, not '" + filetype + "'");
    }
    String list = call.value("--list");
    if (list == null ? call.has("--shader-model") : !call.operands().isEmpty() || text) {
      throw new UsageException(
          list == null ? "--shader-model needs --list; use -T" : "--list takes neither inputs nor --filetype=asm");
    }
    List<String> inputs = call.operands();
    if (inputs.size() == 2 && inputs.getFirst().equals("-") && arguments.has(DxcOption.OBJECT)) {
      // Standard input has no name for a folder of outputs, so this can only be DXC's stray dash.
      call.terminal().report(Diagnostic.warning(null, "the - before the input is ignored, as DXC ignores it"));
      inputs = List.of(inputs.getLast());
    }
    if (list != null || inputs.size() > 1) {
      refuseSingleFiles(arguments);
    }
    List<String> specification = new ArrayList<>();
    OpTable table = Specifications.table(call, specification);
    CompileJob.Shared shared = new CompileJob.Shared(call, new Shaders(call, Shaders.sharedCompiler().withOps(table)),
        new Validator(table), specification, text);
    return list != null ? Batch.run(call, ShaderList.tasks(shared, call.input(list)))
        : Batch.run(call, inputs, arguments.value(DxcOption.OBJECT, "-"), text ? ".ll" : ".dxil",
            shared.job(arguments));
  }

  private static void refuseSingleFiles(DxcArguments arguments) {
    List<DxcOption> options = new ArrayList<>(ContainerOutputs.OPTIONS);
    options.addAll(List.of(DxcOption.RULE, DxcOption.MESSAGES, DxcOption.PREPROCESSED));
    for (DxcOption option : options) {
      String file = arguments.value(option, "-");
      boolean isFolder = option == DxcOption.PDB && (file.endsWith("/") || file.endsWith("\\"));
      if (option != DxcOption.OBJECT && !isFolder && !file.equals("-")) {
        throw new UsageException(option + " is for one input"
            + (option == DxcOption.RULE ? "; for several, use -MD" : "; for several, put it on each line of a --list"));
      }
    }
  }
}
