package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each text format, as editors and shells save it. */
class OrdinaryFilesTest {
  private static final Path EXAMPLES = Path.of("../examples");
  private static final String MARK = "\uFEFF";

  enum Format {
    TABLEGEN,
    IR,
    LISTING,
    PIPELINE
  }

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void givesTheSameResultAsACleanFile(Format format) throws IOException {
    String clean = sample(format);
    byte[] expected = result(format, Files.writeString(folder.resolve("clean"), clean));
    String comment = switch (format) {
      case TABLEGEN -> "// Größe 日本\n";
      case IR, LISTING -> "; Größe 日本\n";
      case PIPELINE -> "# Größe 日本\n";
    };
    // YAML forbids tabs in indentation, so there they follow the commas.
    Pattern tabs = Pattern.compile(format == Format.PIPELINE ? "(?<=,) " : "(?m)^ +");
    List<UnaryOperator<String>> habits = List.of(text -> text.replace("\n", "\r\n"), text -> MARK + text,
        String::stripTrailing, text -> tabs.matcher(text).replaceAll("\t"), text -> text + comment,
        text -> MARK + comment + text.stripTrailing().replace("\n", "\r\n"));
    for (UnaryOperator<String> habit : habits) {
      String saved = habit.apply(clean);
      assertThat(saved).isNotEqualTo(clean);
      assertThat(result(format, Files.writeString(folder.resolve("as saved"), saved))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void namesUtf16(Format format) throws IOException {
    Path file = Files.writeString(folder.resolve("wide"), MARK + sample(format), UTF_16LE);
    assertThat(run(format, file)).isEqualTo(new Cli(1, "", file + ": error: the file is UTF-16; save it as UTF-8\n"));
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private String sample(Format format) throws IOException {
    return switch (format) {
      case TABLEGEN -> """
          #define WIDE
          class C<int n> {
            code Body = [{one
          two}];
          #ifdef WIDE
            int N = !mul(n, 2);
          #endif
          }
          def A : C<3>;
          """;
      case IR -> Files.readString(EXAMPLES.resolve("saxpy.ll"));
      case LISTING -> {
        Cli.run("compile", EXAMPLES.resolve("saxpy.ll"), "-o", folder.resolve("saxpy.dxil"));
        yield Cli.run("dis", folder.resolve("saxpy.dxil")).out();
      }
      case PIPELINE -> Files.readString(EXAMPLES.resolve("saxpy.yaml"));
    };
  }

  private byte[] result(Format format, Path file) throws IOException {
    assertThat(run(format, file)).isEqualTo(new Cli(0, "", ""));
    return Files.readAllBytes(folder.resolve("out"));
  }

  private Cli run(Format format, Path file) {
    Path out = folder.resolve("out");
    return switch (format) {
      case TABLEGEN -> Cli.run("tblgen", file, "-o", out);
      case IR -> Cli.run("compile", file, "-o", out);
      case LISTING -> Cli.run("as", file, "-o", out);
      case PIPELINE -> Cli.run("run", file, EXAMPLES.resolve("saxpy.ll"), "-o", out);
    };
  }
}
