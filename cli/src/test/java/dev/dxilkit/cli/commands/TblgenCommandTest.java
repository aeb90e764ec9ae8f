package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TblgenCommandTest {
  private static final String UNITS = """
      class Unit;
      class Set { list<Unit> Elements = []; }
      def u10 : Unit;
      def u9 : Unit;
      def All : Set { let Elements = [u10, u9]; }
      """;

  @TempDir Path folder;

  @Test
  void printsTheRecordsOfStandardInputByDefault() {
    assertThat(Cli.runWithInput("def A { int n = 1; }", "tblgen")).isEqualTo(new Cli(0, """
        ------------- Classes -----------------
        ------------- Defs -----------------
        def A {
          int n = 1;
        }
        """, ""));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      -print-records             | ------------- Classes
      --print-detailed-records   | DETAILED RECORDS for file -
      --dump-json                | {"!instanceof":{"Set":["All"],"Unit":["u10","u9"]},
      --print-sets               | All = [ u10 u9 ]
      -print-enums -class=Unit   | u9, u10,
      --print-enums --class Unit | u9, u10,
      """)
  void runsAnAction(String options, String start) {
    Cli run = Cli.runWithInput(UNITS, words("tblgen " + options + " -"));
    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith(start);
  }

  @Test
  void theNullBackEndOnlyChecks() {
    assertThat(Cli.runWithInput(UNITS, "tblgen", "--null-backend")).isEqualTo(new Cli(0, "", ""));
    assertThat(Cli.runWithInput("def A : B;", "tblgen", "--null-backend")).isEqualTo(new Cli(1, "", """
        <stdin>:1:9: error: no class named 'B' is defined
        def A : B;
                ^
        """));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      2 | --gen-instr-info               | no back end '--gen-instr-info'; use llvm-tblgen for it
      2 | -gen-dag-isel -omit-comments   | no back end '-gen-dag-isel'
      2 | --gen-dxil-operations          | did you mean '--gen-dxil-operation'?
      2 | --dump-json --print-sets       | choose one of --dump-json and --print-sets
      2 | --print-enums                  | --print-enums needs --class
      1 | --print-enums --class=Unti     | no class named 'Unti' is defined; did you mean 'Unit'?
      2 | --long-string-literals=perhaps | takes 0 or 1, not 'perhaps'
      2 | -d out.d                       | -d needs -o
      2 | a.td b.td                      | expected one input file, but got 2
      1 | -DNAME=1                       | 'NAME=1' cannot be defined
      """)
  void refuses(int status, String options, String message) {
    Cli run = Cli.runWithInput(UNITS, words("tblgen " + options));
    assertThat(run.err()).contains(message);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void takesFoldersAndMacrosJoinedOrApart() throws IOException {
    write("one/a.td", "#ifdef A\ndef FromA;\n#endif");
    write("two/b.td", "#ifdef B\ndef FromB;\n#endif");
    assertThat(Cli.runWithInput("include \"a.td\" include \"b.td\"", "tblgen", "-I" + folder.resolve("one"), "-I",
        folder.resolve("two"), "-DA", "-D", "B").out()).contains("def FromA", "def FromB");
  }

  @Test
  void warnsOfUnusedArgumentsUnlessToldNotTo() {
    Cli warned = Cli.runWithInput("class A<int n>;", "tblgen");
    assertThat(warned.status()).isZero();
    assertThat(warned.err()).startsWith("<stdin>:1:13: warning: unused template argument: A:n");
    assertThat(Cli.runWithInput("class A<int n>;", "tblgen", "-no-warn-on-unused-template-args").err()).isEmpty();
  }

  @Test
  void writesStringTablesAsCharactersOnRequest() throws IOException {
    Path top = write("top.td", "include \"dxil.td\"");
    assertThat(Cli.run("tblgen", "-gen-dxil-operation", top).out()).contains("\"FAbs\\000\"");
    assertThat(Cli.run("tblgen", "-gen-dxil-operation", "--long-string-literals=0", top).out())
        .contains("'F', 'A', 'b', 's', 0,").doesNotContain("\"FAbs\\000\"");
  }

  @Test
  void aDependencyFileNamesEachIncludeOnceAndEscapesIt() throws IOException {
    write("a b#$.td", "include \"é.td\"");
    write("é.td", "");
    Path top = write("top.td", "include \"é.td\"\ninclude \"a b#$.td\"");
    Path rule = folder.resolve("out.d");
    assertThat(Cli.run("tblgen", top, "-o", folder.resolve("my out.inc"), "-d", rule).status()).isZero();
    assertThat(Files.readString(rule).replace(folder + "/", "")).isEqualTo("my\\ out.inc: a\\ b\\#$$.td é.td\n");
  }

  @Test
  void aDependencyFileReplacesNoOtherFile() throws IOException {
    Path included = write("included.td", "def A;");
    Path top = write("top.td", "include \"included.td\"");
    Path output = folder.resolve("out.inc");
    Path link = Files.createSymbolicLink(folder.resolve("link.d"), included);
    for (Path taken : new Path[] {top, included, output, link}) {
      assertThat(Cli.run("tblgen", top, "-o", output, "-d", taken).err()).contains("would");
    }
    assertThat(included).hasContent("def A;");
    assertThat(output).doesNotExist();
  }

  @Test
  void writeIfChangedLeavesAnEqualOutputAlone() throws IOException {
    Path output = folder.resolve("out.inc");
    FileTime old = FileTime.fromMillis(1_000_000);
    Cli.runWithInput("def A;", "tblgen", "-o", output);
    Files.setLastModifiedTime(output, old);
    Cli.runWithInput("def A; // the same", "tblgen", "--write-if-changed", "-o", output);
    assertThat(Files.getLastModifiedTime(output)).isEqualTo(old);
    Cli.runWithInput("def B;", "tblgen", "--write-if-changed", "-o", output);
    assertThat(output).content().contains("def B");
  }

  @Test
  void aFailedRunLeavesTheOldOutput() throws IOException {
    Path output = write("out.inc", "old");
    assertThat(Cli.runWithInput("def A; assert 0, \"no\";", "tblgen", "-o", output).status()).isEqualTo(1);
    assertThat(Cli.runWithInput("class Set; def A : Set;", "tblgen", "--print-sets", "-o", output).status())
        .isEqualTo(1);
    assertThat(output).hasContent("old");
    try (var files = Files.list(folder)) {
      assertThat(files).containsExactly(output);
    }
  }

  @Test
  void javaSourcesGoUnderTheOutputFolder() throws IOException {
    Path sources = folder.resolve("generated");
    assertThat(Cli.runWithInput("include \"dxil.td\"", "tblgen", "--gen-dxil-java", "-o", sources).status()).isZero();
    assertThat(sources).isDirectoryRecursivelyContaining("glob:**.java");
  }

  private static Object[] words(String line) {
    return line.split(" +", -1);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
