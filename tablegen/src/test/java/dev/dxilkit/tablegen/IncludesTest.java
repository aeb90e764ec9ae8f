package dev.dxilkit.tablegen;

import static dev.dxilkit.tablegen.Fixtures.firstError;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludesTest {
  @TempDir Path folder;

  @Test
  void looksInTheDirectoriesInOrderAndThenBesideTheFile() throws IOException {
    Path first = write("first/a.td", "def FromFirst;");
    write("second/a.td", "def FromSecond;");
    write("a.td", "def FromBeside;");
    Path beside = write("b.td", "def B;");
    Records records = new TableGen().withIncludeDirectories(List.of(folder.resolve("first"), folder.resolve("second")))
        .parse(write("top.td", "include \"b.td\"\ninclude \"a.td\""));
    assertThat(records.defs()).map(Def::name).containsExactly("B", "FromFirst");
    assertThat(records.includedFiles()).containsExactly(beside, first);
  }

  @Test
  void builtInFilesComeLastAndAreNoDependencies() throws IOException {
    Path onDisk = write("a.td", "def OnDisk;");
    Records records = new TableGen().withBuiltInFiles(name -> Source.of(name, "def BuiltIn;"))
        .parse(write("top.td", "include \"a.td\"\ninclude \"b.td\""));
    assertThat(records.defs()).map(Def::name).containsExactly("BuiltIn", "OnDisk");
    assertThat(records.includedFiles()).containsExactly(onDisk);
  }

  @Test
  void guardedFilesMayIncludeEachOther() throws IOException {
    write("b.td", "#ifndef B\n#define B\ninclude \"a.td\"\ndef InB;\n#endif\n");
    Path top = write("a.td", "#ifndef A\n#define A\ninclude \"b.td\"\ndef InA;\n#endif\n");
    assertThat(new TableGen().parse(top).defs()).map(Def::name).containsExactly("InA", "InB");
  }

  @Test
  void aCycleIsAnErrorWhereItCloses() throws IOException {
    write("b.td", "\ninclude \"a.td\"");
    Path top = write("a.td", "include \"b.td\"");
    assertThat(brief(firstError(() -> new TableGen().parse(top)))).containsExactly(
        "b.td:2:9: error: include cycle: 'a.td' includes itself", "a.td:1:9: note: 'b.td' is included from here");
  }

  @Test
  void errorsAndWarningsShowTheChainOfIncludes() throws IOException {
    write("inner.td", "class A<int n>;\n#ifdef BROKEN\ndef X : B;\n#endif\n");
    write("middle.td", "include \"inner.td\"");
    Path top = write("top.td", "\ninclude \"middle.td\"");
    String inner = "middle.td:1:9: note: 'inner.td' is included from here";
    String middle = "top.td:2:9: note: 'middle.td' is included from here";
    assertThat(brief(new TableGen().parse(top).diagnostics().getFirst()))
        .containsExactly("inner.td:1:13: warning: unused template argument: A:n", inner, middle);
    assertThat(brief(firstError(() -> new TableGen().withMacros(List.of("BROKEN")).parse(top))))
        .containsExactly("inner.td:3:9: error: no class named 'B' is defined", inner, middle);
  }

  @Test
  void aConditionalMustEndInItsOwnFile() throws IOException {
    write("open.td", "#ifndef A\n");
    Path top = write("top.td", "include \"open.td\"\n#endif\n");
    assertThat(brief(firstError(() -> new TableGen().parse(top))))
        .startsWith("open.td:2:1: error: the file ends before an #endif");
  }

  @Test
  void anIncludeInUtf16IsNamed() throws IOException {
    Files.writeString(folder.resolve("wide.td"), "def A;", UTF_16);
    Path top = write("top.td", "include \"wide.td\"");
    assertThat(brief(firstError(() -> new TableGen().parse(top))))
        .containsExactly("top.td:1:9: error: cannot include 'wide.td': the file is UTF-16; save it as UTF-8");
  }

  @Test
  void includesThatMultiplyAreStopped() {
    TableGen doubling = new TableGen().withBuiltInFiles(
        name -> Source.of(name, name.length() < 40 ? "include \"%sx\"\n".formatted(name).repeat(2) : ""));
    assertThat(firstError(() -> doubling.parse(Source.of("top.td", "include \"x\""))).message())
        .isEqualTo("too many includes: the limit is 20000");
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** The message lines, without the folder. */
  private List<String> brief(Diagnostic diagnostic) {
    return diagnostic.toString().replace(folder + folder.getFileSystem().getSeparator(), "").lines()
        .filter(line -> line.matches("\\S+:\\d+:\\d+: .*")).toList();
  }
}
