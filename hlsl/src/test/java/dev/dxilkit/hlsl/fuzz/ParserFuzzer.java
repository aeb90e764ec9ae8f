package dev.dxilkit.hlsl.fuzz;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.analysis.Verifier;
import dev.dxilkit.optimizer.Optimizer;
import dev.dxilkit.spec.table.Stage;
import java.nio.file.Path;
import java.util.List;

/** A Jazzer target: any text is refused, or becomes well-formed code. Its length picks the stage and the version. */
public final class ParserFuzzer {
  private static final List<Stage> STAGES = List.of(Stage.PIXEL, Stage.LIBRARY, Stage.COMPUTE, Stage.VERTEX);

  private ParserFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    HlslOptions options = HlslOptions.of(new ShaderModel(STAGES.get(text.length % STAGES.size()), 6, 9))
        .withLanguageVersion(text.length % 7 == 0 ? 2018 : 2021);
    try {
      Draft draft = PreprocessorFuzzer.FRONT_END.translate(Path.of("fuzz.hlsl"), text, options, path -> null).draft();
      for (Function function : draft.module().functions()) {
        if (!function.isDeclaration() && Verifier.firstProblem(function) instanceof Object problem) {
          throw new AssertionError(problem);
        }
      }
      Optimizer.run(draft);
      Finisher.finish(draft);
    } catch (DiagnosticException refusal) {
      PreprocessorFuzzer.requireReadable(refusal);
    }
  }
}
