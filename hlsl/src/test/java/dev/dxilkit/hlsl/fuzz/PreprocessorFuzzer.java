package dev.dxilkit.hlsl.fuzz;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.HlslFrontEnd;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.spec.table.Stage;
import java.nio.file.Path;

/** A Jazzer target: any bytes are refused, or preprocess. The file {@code self} is the input itself. */
public final class PreprocessorFuzzer {
  static final HlslFrontEnd FRONT_END = new HlslFrontEnd(DxilOp.table());

  private PreprocessorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    HlslOptions options =
        HlslOptions.of(new ShaderModel(Stage.PIXEL, 6, 6)).withLegacyMacroExpansion(text.length % 2 == 0);
    try {
      FRONT_END.preprocess(Path.of("fuzz.hlsl"), text, options, path -> path.endsWith("self") ? text : null);
    } catch (DiagnosticException refusal) {
      requireReadable(refusal);
    }
  }

  static void requireReadable(DiagnosticException refusal) {
    if (!refusal.getMessage().contains("error: ")) {
      throw new AssertionError("a refusal without an error", refusal);
    }
  }
}
