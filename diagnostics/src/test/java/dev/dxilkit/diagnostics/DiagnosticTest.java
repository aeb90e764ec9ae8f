package dev.dxilkit.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticTest {
  @Test
  void putsTheCaretUnderTabsAndWideCharacters() {
    Source source = Source.of("a.td", "first\n\té = bad;\n");
    assertThat(Diagnostic.error(source.at(12), "no").withNote(source.at(0), "see")).hasToString("""
        a.td:2:7: error: no
        \té = bad;
        \t    ^
        a.td:1:1: note: see
        first
        ^""");
  }

  @Test
  void cutsLongLinesAndHidesControlCharacters() {
    Source source = Source.of("a", "x".repeat(5000) + "\033[2J" + "y".repeat(5000));
    assertThat(Diagnostic.error(source.at(5000), "no").toString()).hasSizeLessThan(600).contains("x?[2Jy", "\n...x");
  }

  @Test
  void dropsAByteOrderMarkAndCarriageReturns() {
    assertThat(Source.of("a", "\uFEFFone\r\ntwo é\r\n").text()).isEqualTo("one\ntwo é\n");
  }

  @Test
  void countsEachKindOfLineEndOnce() {
    Source source = Source.of("a", "one\rtwo\r\nthree\r\r\nfour\nfive\rsix\r");
    assertThat(Diagnostic.error(source.at(source.text().indexOf("ive")), "no"))
        .hasToString("a:5:2: error: no\nfive\n ^");
  }

  @Test
  void namesUtf16() {
    assertThatThrownBy(() -> Source.of("a.ll", "\uFEFFdefine".getBytes(UTF_16LE)))
        .hasMessage("a.ll: error: the file is UTF-16; save it as UTF-8");
  }

  @Test
  void refusesMissingAndHugeFiles(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("huge");
    assertThatThrownBy(() -> Source.read(file)).hasMessage(file + ": error: cannot read: no such file or folder");
    try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(InputFiles.MAX_SIZE + 1);
    }
    assertThatThrownBy(() -> Source.read(file)).hasMessageContaining("larger than the limit of 128 MB");
  }

  @Test
  void suggestsOnlyNearNames() {
    List<String> names = List.of("compile", "validate", "dis");
    assertThat(Suggestions.closest("comiple", names)).contains("compile");
    assertThat(Suggestions.closest("DIS", names)).contains("dis");
    assertThat(Suggestions.closest("link", names)).isEmpty();
  }
}
