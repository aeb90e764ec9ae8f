package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Pins the text of diagnostics. A file of {@code errors/} holds many inputs, each under a line {@code === title}. */
class DiagnosticsTest {
  static List<Path> files() throws IOException {
    return Fixtures.files("errors", ".cases");
  }

  @ParameterizedTest
  @MethodSource("files")
  void givesTheExpectedDiagnostics(Path file) throws IOException {
    StringBuilder actual = new StringBuilder();
    for (String titled : Files.readString(file).split("(?m)^(?==== )", -1)) {
      int start = titled.indexOf('\n') + 1;
      actual.append(titled, 0, start);
      for (Diagnostic diagnostic : diagnostics(titled.substring(start))) {
        actual.append(diagnostic.toString().stripTrailing()).append('\n');
      }
    }
    Fixtures.check(file, ".expected", actual.toString());
  }

  private static List<Diagnostic> diagnostics(String text) {
    try {
      return Fixtures.parse(text).diagnostics();
    } catch (DiagnosticException e) {
      return e.diagnostics();
    }
  }
}
