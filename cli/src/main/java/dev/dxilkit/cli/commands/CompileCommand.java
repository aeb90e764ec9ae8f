package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.compiler.Compilation;
import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import java.nio.file.Path;

/** Compiles HLSL or LLVM IR to a signed container. */
public final class CompileCommand implements Command {
  @Override
  public Usage usage() {
    return HlslInputs.withOptions(withTargetOptions(new Usage("compile [OPTION...] INPUT... -o OUT", """
        Compiles HLSL or LLVM IR to a signed container.
        It takes compute shaders, and with -Vd libraries. HLSL goes through clang 21 or 22, and IR is theirs.""",
        "compile shader.hlsl -T cs_6_6 -o shader.dxil")
        .value("-o", "OUT", "the output file, or a folder for several inputs; - is standard output")
        .value("-Fo", "OUT", "the same as -o")
        .value("--filetype", "obj|asm", "a container (the default), or the lowered module as modern LLVM IR")
        .flag("-Vd", "neither validate nor sign")
        .flag("-MD", "write a dependency file beside each output, as NAME.d")
        .value("-MF", "FILE", "write the dependency file of the one input here")));
  }

  /** Adds the options that {@link #compilerForTarget} reads, but for {@code -I}. */
  static Usage withTargetOptions(Usage usage) {
    return usage
        .value("-mtriple", "TRIPLE", "compile for this target, not the module's own")
        .value("--spec", "FILE", "use this specification, not the built-in one");
  }

  @Override
  public ExitStatus run(Invocation call) {
    String filetype = call.value("--filetype", "obj");
    boolean text = filetype.equals("asm");
    if (!text && !filetype.equals("obj")) {
      throw new UsageException("--filetype is obj or asm, not '" + filetype + "'");
    }
    String output = call.has("-o") ? call.value("-o") : call.value("-Fo");
    if (output == null && !text) {
      throw new UsageException("name the output with -o");
    }
    if (call.has("-MF") && call.operands().size() > 1) {
      throw new UsageException("-MF is for one input; for several, use -MD");
    }
    if ((call.has("-MD") || call.has("-MF")) && (output == null || output.equals("-"))) {
      throw new UsageException("a dependency file needs an output file, named with -o");
    }
    Compiler compiler = compiler(call);
    try (HlslInputs hlsl = new HlslInputs(call, call.operands())) {
      return Batch.run(call, output == null ? "-" : output, text ? ".ll" : ".dxil", (input, outcome) -> {
        HlslInputs.Ir ir = hlsl.read(input, outcome);
        Source source = ir.source();
        outcome.write(text ? compiler.compileToText(source) : container(compiler, source, outcome).toBytes());
        writeDependencies(call, ir, outcome);
      });
    }
  }

  private static Compiler compiler(Invocation call) {
    Compiler compiler = compilerForTarget(call).withEntryPoint(call.value("-E"));
    return call.has("-Vd") ? compiler.withoutValidation() : compiler;
  }

  static Compiler compilerForTarget(Invocation call) {
    return new Compiler().withTriple(call.value("-mtriple")).withOps(Specifications.table(call));
  }

  /** Compiles, and reports the warnings. */
  static Container container(Compiler compiler, Source source, Outcome outcome) {
    Compilation compilation = compiler.compile(source);
    for (Diagnostic warning : compilation.warnings()) {
      outcome.report(warning);
    }
    return compilation.container();
  }

  private static void writeDependencies(Invocation call, HlslInputs.Ir ir, Outcome outcome) {
    Path output = outcome.outputPath();
    if (output != null && (call.has("-MD") || call.has("-MF"))) {
      outcome.writeBeside(call.has("-MF") ? call.paths("-MF").getLast() : outcome.besideOutput(".d"), ir.rule(output));
    }
  }
}
