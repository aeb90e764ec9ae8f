package dev.dxilkit.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.DiagnosticRenderer;
import dev.dxilkit.diagnostics.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FrameTest {
  @TempDir Path folder;

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private OutputStream out = new ByteArrayOutputStream();

  /** Writes each input in capitals, rejects the text "bad" and has a bug for the text "bug". */
  private static final class Shout implements Command {
    @Override
    public Usage usage() {
      return new Usage("shout IN...", "Shouts.", "shout a.txt").value("-o", "OUT", "the output")
          .value("-D", "NAME", "a name").flag("--quietly", "do not").withDxcOptions(false);
    }

    @Override
    public ExitStatus run(Invocation call) {
      return Batch.run(call, call.value("-o", "-"), ".up", (input, outcome) -> {
        String text = input.source().text();
        switch (text) {
          case "bad" -> throw new DiagnosticException("bad text");
          case "bug" -> throw new IllegalStateException("oops");
          case "note" -> outcome.writeBeside(outcome.besideOutput(".note"), new byte[0]);
          case "include" -> outcome.write(call.input("header.up").bytes());
          default -> outcome.write(text.toUpperCase(Locale.ROOT).getBytes(UTF_8));
        }
      });
    }
  }

  private ExitStatus shout(Object... arguments) {
    return Runner.run("shout", new Shout(), Arrays.stream(arguments).map(String::valueOf).toList(),
        caller());
  }

  private Caller caller() {
    return new Caller(new Terminal(InputStream.nullInputStream(), out, err, false, true), folder, 0027);
  }

  private Workspace workspace() {
    return new Workspace(caller());
  }

  private void write(Path path, Content content, Output.Kind kind) {
    Workspace workspace = workspace();
    workspace.write(List.of(new Output(path, content, kind)), true);
    workspace.finish();
  }

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void readsEverySpellingOfAnOption() {
    var line = new Shout().usage().parse(List.of("-D", "A=1", "--D", "-B", "in", "-D=\"C\"", "-quietly",
        "/Dir/file", "--", "-o"), workspace());
    assertThat(line.values("D")).containsExactly("A=1", "-B", "\"C\"");
    assertThat(line.has("quietly")).isTrue();
    assertThat(line.operands()).containsExactly("in", "/Dir/file", "-o");
  }

  @Test
  void suggestsAMistypedOption() {
    assertThat(shout("--queitly")).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(err.toString(UTF_8)).isEqualTo("""
        dxilkit shout: error: unknown option '--queitly'; did you mean '--quietly'?
        See 'dxilkit shout --help'.
        """);
  }

  @Test
  void expandsResponseFiles() throws IOException {
    Path arguments = file("arguments", "\uFEFF-D 'a \"b\"'\r\n\tC:\\x\"é y\" ''");
    assertThat(ResponseFiles.expand(List.of("@" + arguments, "z"), workspace()))
        .containsExactly("-D", "a \"b\"", "C:\\xé y", "", "z");
    assertThatThrownBy(() -> ResponseFiles.expand(List.of("@" + file("open", "a 'b")), workspace()))
        .hasMessageContaining(":1:3: error: this quote is never closed");
  }

  @Test
  void aBadInputStopsNoOtherAndKeepsItsOldOutput() throws IOException {
    Path old = file("out/in/b/x.up", "old");
    Path bad = file("in/b/x.txt", "bad");
    assertThat(shout(file("in/a/x.txt", "one"), bad, file("in/y.txt", "two"), "-o", folder.resolve("out")))
        .isEqualTo(ExitStatus.REJECTED);
    assertThat(folder.resolve("out/in/a/x.up")).hasContent("ONE");
    assertThat(folder.resolve("out/in/y.up")).hasContent("TWO");
    assertThat(old).hasContent("old");
    assertThat(err.toString(UTF_8)).isEqualTo(bad + ": error: bad text\n");
  }

  @Test
  void printsInTheOrderOfTheInputs() throws IOException {
    List<Object> inputs = new ArrayList<>();
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 600; i++) {
      inputs.add(file(i + ".txt", i + "\n"));
      expected.append(i).append('\n');
    }
    assertThat(shout(inputs.toArray())).isEqualTo(ExitStatus.DONE);
    assertThat(out).hasToString(expected.toString());
  }

  @Test
  void neverSharesAnOutputOrOverwritesAnInput() throws IOException {
    assertThat(shout(file("x.a", "a"), file("x.b", "b"), "-o", folder)).isEqualTo(ExitStatus.WRONG_USAGE);
    Path input = file("y.up", "y");
    Path alias = Files.createSymbolicLink(folder.resolve("alias"), folder);
    assertThat(shout(input, "-o", alias)).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(err.toString(UTF_8)).contains("would both be written to", "would overwrite an input");
    assertThat(input).hasContent("y");
    assertThat(shout(input, "-o", input)).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(shout("@" + file("arguments", "y.up -o arguments"))).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(input).hasContent("y");
  }

  @Test
  void keepsAFileThatALaterInputIncludes() throws IOException {
    Path header = file("header.up", "kept");
    List<Object> arguments = new ArrayList<>(List.of("-o", ".", file("header.txt", "lost")));
    for (int i = 0; i < 50; i++) {
      arguments.add(file(i + ".txt", i == 49 ? "include" : "filler"));
    }
    assertThat(shout(arguments.toArray())).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(header).hasContent("kept");
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith(".dxilkit"));
  }

  @Test
  void findsOutputsThatCollideThroughALinkedFolder() throws IOException {
    Files.createSymbolicLink(Files.createDirectories(folder.resolve("out")).resolve("b"), Path.of("a"));
    assertThat(shout(file("a/x", "a"), file("b/x", "b"), "-o", "out")).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(folder.resolve("out/a")).doesNotExist();
  }

  @Test
  void aMistakenInputMakesNoFolderOfTheOutput() throws IOException {
    file("a", "a");
    assertThat(shout("a", "/Nonsense", "-o", "made")).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(shout("a", "stray", "-o", "made.up")).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsModesAndDanglingLinksAndObeysTheCallersUmask() throws IOException {
    file("a", "a");
    Path secret = Files.setPosixFilePermissions(file("secret", ""), PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new/file"));
    shout("a", "-o", secret);
    shout("a", "-o", link);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secret))).isEqualTo("rw-------");
    assertThat(link).isSymbolicLink().hasContent("A");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link))).endsWith("-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void takesTheNamesOfStreamsForTheCallersOwn() throws IOException {
    shout(file("a", "a"), "-o", "/dev/stdout");
    shout(file("b", "b"), "-o", Files.createSymbolicLink(folder.resolve("log"), Path.of("/dev/stderr")));
    assertThat(out).hasToString("A");
    assertThat(err).hasToString("B");
  }

  @Test
  void writesDiagnosticsForEditorsAndPrograms() throws IOException {
    Diagnostic error = Diagnostic.error(Source.of("a", "b\ncd").at(3), "no \"d\"");
    assertThat(DiagnosticFormat.MSVC.render(error, DiagnosticRenderer.PLAIN)).startsWith("a(2,2): error: no");
    assertThat(DiagnosticFormat.VI.render(error, DiagnosticRenderer.PLAIN)).startsWith("a +2:2: error: no");
    file("x", "bad");
    shout("x", "-fdiagnostics-format=json");
    assertThat(err).hasToString("""
        {"severity":"error","file":"x","message":"bad text","text":"x: error: bad text"}
        """);
  }

  @Test
  void aFurtherOutputNeverOverwritesAnInput() throws IOException {
    Path input = file("a.note", "note");
    assertThat(shout(input, "-o", folder.resolve("a.up"))).isEqualTo(ExitStatus.WRONG_USAGE);
    assertThat(input).hasContent("note");
    assertThat(shout(input, "-o", folder.resolve("b.up"))).isEqualTo(ExitStatus.DONE);
    assertThat(folder.resolve("b.note")).isEmptyFile();
  }

  @Test
  void aFullDiskLeavesTheOldOutputWhole() throws IOException {
    Path output = file("out", "old");
    assertThatThrownBy(() -> write(output, stream -> {
      stream.write(new byte[100]);
      assertThat(output).as("what a kill at this moment would leave").hasContent("old");
      throw new IOException("No space left on device");
    }, Output.Kind.REPLACING)).hasMessage(output + ": error: cannot write: No space left on device");
    assertThat(output).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void writesThroughLinksAndKeepsUnchangedFiles() throws IOException {
    Path output = Files.setLastModifiedTime(file("out", "same"), FileTime.fromMillis(1000));
    Path link = Files.createSymbolicLink(folder.resolve("link"), output);
    write(link, Content.of("same".getBytes(UTF_8)), Output.Kind.IF_CHANGED);
    assertThat(Files.getLastModifiedTime(output).toMillis()).isEqualTo(1000);
    write(link, Content.of("new".getBytes(UTF_8)), Output.Kind.IF_CHANGED);
    assertThat(output).hasContent("new");
    assertThat(link).isSymbolicLink();
  }

  @Test
  void finishesQuietlyOnAClosedPipe() throws IOException {
    out = new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        throw new IOException("Broken pipe");
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        write(0);
      }
    };
    assertThat(shout(file("a", "a"), file("b", "b"))).isEqualTo(ExitStatus.DONE);
    assertThat(err.size()).isZero();
    assertThat(shout(file("a", "a"), file("b", "bad"))).isEqualTo(ExitStatus.REJECTED);
  }

  @Test
  void ourOwnBugHasItsOwnStatus() throws IOException {
    assertThat(shout(file("a", "bug"), file("b", "bad")).code()).isEqualTo(70);
    assertThat(err.toString(UTF_8)).contains("a bug in dxilkit", "oops", "bad text");
  }

  @Test
  void coloursOnlyATerminalThatWantsIt() {
    Diagnostic error = Diagnostic.error("no");
    assertThat(new Terminal(System.in, out, err, true, true).render(error)).contains("\033[");
    assertThat(new Terminal(System.in, out, err, true, false).render(error)).isEqualTo("error: no\n");
    assertThat(new Terminal(System.in, out, err, false, true).render(error)).isEqualTo("error: no\n");
  }

  @Test
  void escapesPathsForMakeAndNinja() {
    assertThat(DependencyFile.rule("a b", List.of("c#$d", "C:\\e:f"))).isEqualTo("a\\ b: c\\#$$d C:\\e\\:f\n");
    assertThatThrownBy(() -> DependencyFile.rule("a\nb", List.of())).hasMessageContaining("line break");
    for (String name : List.of("a;b", "a|b", "a=b")) {
      assertThatThrownBy(() -> DependencyFile.rule("out", List.of(name))).hasMessageContaining("cannot name '" + name);
    }
  }
}
