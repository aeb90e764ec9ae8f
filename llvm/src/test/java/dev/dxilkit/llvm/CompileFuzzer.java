package dev.dxilkit.llvm;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;

/** A Jazzer target: any text compiles or gets a diagnostic. */
public final class CompileFuzzer {
  private CompileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    try {
      new TestCompiler().compile(Source.of("fuzzed.ll", text));
    } catch (DiagnosticException refused) {
      // This is how bad input should end.
    }
  }
}
