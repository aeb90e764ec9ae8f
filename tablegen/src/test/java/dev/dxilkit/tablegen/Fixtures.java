package dev.dxilkit.tablegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Inputs and their expected files. {@code -Ddxilkit.update=true} writes the expected files anew. */
final class Fixtures {
  static final Path ROOT = Path.of("src/test/resources");

  interface Printer {
    void print(OutputStream stream) throws IOException;
  }

  private Fixtures() {}

  static List<Path> files(String folder, String extension) throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }

  /** The inputs that have no errors. */
  static List<Path> programs() throws IOException {
    return Stream.concat(files("language", ".td").stream(), files("beyond", ".td").stream()).toList();
  }

  /** Compares a text with the file that has the input's name and another extension. */
  static void check(Path input, String extension, String actual) throws IOException {
    Path expected = input.resolveSibling(input.getFileName().toString().replaceFirst("\\.\\w+$", extension));
    if (Boolean.getBoolean("dxilkit.update")) {
      Files.writeString(expected, actual);
    }
    assertThat(actual).as("%s", expected).isEqualTo(Files.readString(expected));
  }

  static Records parse(String text) {
    return new TableGen().parse(Source.of("test.td", text));
  }

  static Diagnostic firstError(Runnable action) {
    DiagnosticException thrown = catchThrowableOfType(DiagnosticException.class, action::run);
    assertThat(thrown).as("an error").isNotNull();
    return thrown.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
  }

  static String text(Printer printer) throws IOException {
    var bytes = new ByteArrayOutputStream();
    printer.print(bytes);
    return bytes.toString(UTF_8);
  }
}
