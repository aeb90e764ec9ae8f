package dev.dxilkit.tablegen;

import static dev.dxilkit.tablegen.Fixtures.firstError;
import static dev.dxilkit.tablegen.Fixtures.parse;
import static dev.dxilkit.tablegen.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListingsTest {
  private static final Path MACHINE = Fixtures.ROOT.resolve("listings/machine.td");
  private static final Path SETS = Fixtures.ROOT.resolve("listings/sets.td");
  /** Enough defs for several threads, in two shapes of one size, so that lines are copied and must not be. */
  private static final String MANY = """
      foreach i = 0...9999 in
        if !and(i, 2) then
          def D#i { int same = 1; int n = i; }
        else
          def D#i { int other = 1; int n = !div(i, 8); }
      """;

  @Test
  void json() throws IOException {
    Fixtures.check(MACHINE, ".json", text(new TableGen().parse(MACHINE)::printJson));
  }

  @Test
  void detailedRecords() throws IOException {
    Records records = new TableGen().parse(Source.of("machine.td", Files.readString(MACHINE)));
    Fixtures.check(MACHINE, ".detailed", text(records::printDetailedRecords));
  }

  @Test
  void sets() throws IOException {
    Fixtures.check(SETS, ".sets", text(new TableGen().parse(SETS)::printSets));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      (r0 r1)                    | 'r0' is not a set operator in (r0 r1)
      (and r0)                   | 'and' needs two sets in (and r0)
      (decimate Low, 0)          | 'decimate' needs a positive stride in (decimate Low, 0)
      (sequence "r%u", 11, 12)   | no record named 'r12' exists
      (sequence "%s", 0, 1)      | 'sequence' needs a format with one conversion
      (add 1)                    | a set is made of records, lists and dags, but has 1
      """)
  void aWrongSetIsAnErrorAtItsDef(String members, String message) throws IOException {
    Records records = parse(Files.readString(SETS) + "def Wrong : Set<" + members + ">;");
    Diagnostic error = errorOf(records::printSets);
    assertThat(error.message()).startsWith(message);
    assertThat(error.place()).isEqualTo(records.def("Wrong").orElseThrow().place());
  }

  @Test
  void aDefCannotTakeAKeyOfTheJsonFormat() {
    assertThat(errorOf(parse("def \"!instanceof\";")::printJson).toString())
        .startsWith("test.td:1:1: error: JSON cannot hold a def named '!instanceof'");
  }

  @Test
  void manyDefsComeOutInOrder() throws IOException {
    Map<String, String> defs = new TreeMap<>();
    for (int i = 0; i < 10_000; i++) {
      boolean same = (i & 2) != 0;
      defs.put("D" + i, "def D%d {\n  int %s = 1;\n  int n = %d;\n}\n".formatted(i, same ? "same" : "other",
          same ? i : i / 8));
    }
    assertThat(text(parse(MANY)::printRecords)).endsWith("Defs -----------------\n" + String.join("", defs.values()));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 20})
  void aFailedWriteEndsTheListing(int goodWrites) {
    int[] writes = {0};
    OutputStream full = new OutputStream() {
      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        write(0);
      }

      @Override
      public void write(int value) throws IOException {
        if (writes[0]++ == goodWrites) {
          throw new IOException("the disk is full");
        }
      }
    };
    assertThatIOException().isThrownBy(() -> parse(MANY).printRecords(full)).withMessage("the disk is full");
    assertThat(writes[0]).isEqualTo(goodWrites + 1);
  }

  private static Diagnostic errorOf(Fixtures.Printer printer) {
    return firstError(() -> {
      try {
        text(printer);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    });
  }
}
