package dev.dxilkit.ir.text;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A Jazzer target: in either dialect, text is refused with a place, or prints as text that prints as itself. */
public final class IrTextFuzzer {
  private IrTextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    Source source;
    try {
      source = Source.of("fuzzed.ll", text);
    } catch (DiagnosticException utf16) {
      return;
    }
    for (Dialect dialect : Dialect.values()) {
      check(source, dialect);
    }
  }

  private static void check(Source source, Dialect dialect) {
    byte[] printed;
    try {
      printed = reprint(source, dialect);
    } catch (DiagnosticException e) {
      if (e.diagnostics().getFirst().place() == null) {
        throw new AssertionError("an error without a place", e);
      }
      return;
    }
    if (!Arrays.equals(printed, reprint(Source.of("printed.ll", printed), dialect))) {
      throw new AssertionError("this reads as something else:\n" + new String(printed, StandardCharsets.UTF_8));
    }
  }

  private static byte[] reprint(Source source, Dialect dialect) {
    return IrPrinter.print(IrReader.read(source, dialect), dialect);
  }
}
