package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Test shaders, and the files that hold what is expected of them. */
final class Shaders {
  /** Tests run in the module's folder. */
  static final Path FOLDER = Path.of("src/test/resources/dev/dxilkit/llvm");

  private Shaders() {}

  /** A module of some text, the prelude, and a triple for shader model 6.5 unless the text has one. */
  static Source module(String text) {
    String triple = text.contains("target triple") ? "" : "target triple = \"dxil-pc-shadermodel6.5-compute\"\n";
    return Source.of("shader.ll", text + "\n" + triple + Source.read(FOLDER.resolve("prelude.ll")).text());
  }

  /** A module whose entry point has this body, which starts on line 2, and then {@code rest}. */
  static Source entryPoint(String body, String rest) {
    return module("define void @main() #0 {\n" + body + "\nret void\n}\n" + rest);
  }

  /** The inputs in a folder, by name. */
  static List<Path> inputs(String folder) throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".ll")).sorted().toList();
    }
  }

  /** What follows {@code ; key:} on a line of a test's input. */
  static String setting(String text, String key) {
    String prefix = "; " + key + ":";
    return text.lines().filter(line -> line.startsWith(prefix)).findFirst().orElseThrow().substring(prefix.length())
        .strip();
  }

  /** Compares with the file beside the input, which {@code -Ddxilkit.update=true} rewrites first. */
  static void assertMatchesExpectedFile(Path input, String actual) throws IOException {
    Path expected = input.resolveSibling(input.getFileName().toString().replace(".ll", ".expected"));
    if (Boolean.getBoolean("dxilkit.update")) {
      Files.writeString(expected, actual);
    }
    assertThat(actual).isEqualTo(Source.read(expected).text());
  }
}
