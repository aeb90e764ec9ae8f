package dev.dxilkit.tablegen;

import static dev.dxilkit.tablegen.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The records of {@code language/} are those of llvm-tblgen 22. {@code beyond/} holds what it cannot evaluate. */
class LanguageTest {
  @Test
  void laterLetsOfBitsWinOverEarlierOnes() {
    Records records = new TableGen().parse(Source.of("bits.td", """
        def A {
          bits<4> a; bits<4> b; bits<4> c;
          let a{3-0} = 15; let b{0} = 1; let c{0} = 1; let a{1} = 0;
          let b = 2; let b{3} = 1;
          bits<4> c = 4;
        }"""));
    assertThat(List.of("a", "b", "c")).map(name -> records.def("A").orElseThrow().field(name).asInt())
        .containsExactly(13L, 10L, 4L);
  }

  private static final String PROGRAMS = "dev.dxilkit.tablegen.Fixtures#programs";

  @ParameterizedTest
  @MethodSource(PROGRAMS)
  void givesTheExpectedRecords(Path file) throws IOException {
    Fixtures.check(file, ".records", text(new TableGen().parse(file)::printRecords));
  }

  @ParameterizedTest
  @MethodSource(PROGRAMS)
  void skippingWorkChangesNothing(Path file) throws IOException {
    assertThat(text(new TableGen().parse(Source.read(file), true)::printRecords))
        .isEqualTo(text(new TableGen().parse(file)::printRecords));
  }

  @ParameterizedTest
  @MethodSource(PROGRAMS)
  void theWayAFileIsSavedChangesNothing(Path file) throws IOException {
    String clean = Files.readString(file);
    String expected = text(Fixtures.parse(clean)::printRecords);
    for (String saved : List.of(clean.replace("\n", "\r\n"), "\uFEFF" + clean, clean.stripTrailing(),
        clean.replace("\n  ", "\n\t"))) {
      assertThat(text(Fixtures.parse(saved)::printRecords)).isEqualTo(expected);
    }
  }
}
