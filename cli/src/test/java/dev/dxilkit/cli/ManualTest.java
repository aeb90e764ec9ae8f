package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of each page under docs/, in order, in one folder. CONTRIBUTING.md describes their form. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: title=(\\S+))?\n(.*?)^```$");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesDoWhatThePageSays(Path page) throws IOException, InterruptedException {
    String text = Files.readString(page);
    copy("examples");
    copy("spec");
    List<MatchResult> blocks = BLOCK.matcher(text).results().toList();
    for (int i = 0; i < blocks.size(); i++) {
      MatchResult block = blocks.get(i);
      if (block.group(2) != null) {
        Files.writeString(folder.resolve(block.group(2)), block.group(3));
      }
      if (block.group(1).equals("console")) {
        runCommands(block.group(3));
      } else if (block.group(1).equals("java")) {
        String printed = runJava(block.group(3));
        MatchResult next = i + 1 < blocks.size() ? blocks.get(i + 1) : null;
        if (next != null && next.group(1).equals("text") && text.substring(block.end(), next.start()).isBlank()) {
          assertShows(next.group(3), printed, block.group(3));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFilesAndTheReadmeLeadsHere(Path page) throws IOException {
    Pattern.compile("]\\((?!https:|#)([^)#]+)").matcher(Files.readString(page)).results()
        .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    assertThat(ROOT.resolve("README.md")).content(UTF_8).contains("(docs/" + page.getFileName() + ")");
  }

  private void runCommands(String session) {
    for (String step : session.substring("$ ".length()).split("(?m)^\\$ ")) {
      String line = step.substring(0, step.indexOf('\n'));
      List<String> words = new ArrayList<>(List.of(line.split(" ")));
      assertThat(words.removeFirst()).isEqualTo("dxilkit");
      Cli run = Cli.runIn(folder, "", words.toArray());
      assertShows(step.substring(line.length() + 1), run.out() + run.err(), line);
    }
  }

  private String runJava(String code) throws IOException, InterruptedException {
    assertThat(Cli.run("compile", folder.resolve("examples/saxpy.ll"), "-o", folder.resolve("path.dxil")).status())
        .isZero();
    return JavaProgram.run(folder, Files.writeString(folder.resolve("Example.java"), """
        %s
        import static org.assertj.core.api.Assertions.*;
        import java.nio.file.*;
        import java.util.*;
        %s
        """.formatted(importsOfExports(), code.contains(" main(String") ? code : """
        class Example {
          static Path path = Path.of("path.dxil"), output = Path.of("output.dxil");
          public static void main(String[] arguments) throws Exception {
        %s}}""".formatted(code))));
  }

  /** An example can only use what a user can. */
  private static String importsOfExports() throws IOException {
    StringBuilder imports = new StringBuilder();
    for (String module : List.of("diagnostics", "tablegen", "spec", "ir", "dxil", "compiler", "executor", "hlsl")) {
      Pattern.compile("exports ([\\w.]+);")
          .matcher(Files.readString(ROOT.resolve(module + "/src/main/java/module-info.java")))
          .results().forEach(export -> imports.append("import ").append(export.group(1)).append(".*; "));
    }
    return imports.toString();
  }

  private static void assertShows(String shown, String printed, String example) {
    assertThat(printed).as(example)
        .matches(shown.lines().map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
            .collect(joining()));
  }

  private void copy(String name) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(name))) {
      for (Path file : files.filter(path -> !path.toString().matches(".*/(target|src)(/.*)?")).toList()) {
        Files.copy(file, folder.resolve(ROOT.relativize(file).toString()));
      }
    }
  }
}
