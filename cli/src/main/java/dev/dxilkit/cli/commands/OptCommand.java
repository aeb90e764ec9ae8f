package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.Content;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.Pass;
import dev.dxilkit.compiler.PassResult;
import dev.dxilkit.diagnostics.Suggestions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** Runs single passes on LLVM IR. */
public final class OptCommand implements Command {
  /** LLVM nests passes in these to say what they run on. Each of ours knows that itself. */
  private static final List<String> ADAPTORS = List.of("module", "function");

  @Override
  public Usage usage() {
    return CompileCommand.withTargetOptions(new Usage("opt -S [OPTION...] (-passes=LIST | -PASS...) [INPUT]", """
        Runs single passes on LLVM IR, in the order given.
        The passes are dxil-intrinsic-expansion, scalarizer, scalarizer<load-store>, dxil-op-lower and
        print-dx-shader-flags, which reports on standard error.""",
        "opt -S -passes=dxil-intrinsic-expansion,scalarizer,dxil-op-lower shader.ll")
        .flag("-S", "write the module as text, the only form there is")
        .flag("-disable-output", "do not write the module")
        .value("-passes", "LIST", "passes with commas between them")
        .value("-o", "FILE", "the output file; standard output by default")
        .value("-I", "DIR", "look here for the files that --spec includes"))
        .otherwise(OptCommand::asPassList);
  }

  private static String asPassList(String argument) {
    String name = argument.substring(argument.startsWith("--") ? 2 : 1);
    return Pass.named(name).isPresent() ? "--passes=" + name : argument;
  }

  @Override
  public ExitStatus run(Invocation call) {
    if (!call.has("-S") && !call.has("-disable-output")) {
      throw new UsageException("opt writes no bitcode: give -S for text, or -disable-output");
    }
    List<Pass> passes = passes(String.join(",", call.values("-passes")));
    Compiler compiler = new Compiler().withTriple(call.value("-mtriple")).withOps(Specifications.table(call));
    PassResult result = compiler.run(call.onlyInput().source(), passes);
    call.terminal().printError(result.report());
    if (!call.has("-disable-output")) {
      call.write(call.value("-o", "-"), Content.of(result.module().getBytes(UTF_8)));
    }
    return ExitStatus.DONE;
  }

  private static List<Pass> passes(String list) {
    List<Pass> passes = new ArrayList<>();
    for (StringTokenizer names = new StringTokenizer(list, ",() "); names.hasMoreTokens();) {
      String name = names.nextToken();
      if (!ADAPTORS.contains(name)) {
        passes.add(Pass.named(name).orElseThrow(() -> unknown(name)));
      }
    }
    return passes;
  }

  private static UsageException unknown(String name) {
    return new UsageException("unknown pass '" + name + "'"
        + Suggestions.didYouMean(name, Arrays.stream(Pass.values()).map(Pass::toString).toList()));
  }
}
