package dev.dxilkit.benchmarks;

import static dev.dxilkit.benchmarks.Setup.command;

import dev.dxilkit.cli.frame.ResponseFiles;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The corpus's shaders of real projects, compiled once. Those that dxilkit refuses count for neither side. */
final class Projects {
  /** A shader, with arguments that hold in any working folder. */
  record Shader(String name, String stage, List<String> arguments, Path ours, Path reference) {
    List<String> writing(Path output) {
      return command(arguments, "-Fo", output);
    }
  }

  private final Setup setup;
  private final Path corpus;
  private final List<Shader> compiled = new ArrayList<>();

  Projects(Setup setup, Path corpus) {
    this.setup = setup;
    this.corpus = corpus;
  }

  List<Shader> shaders() throws IOException, InterruptedException {
    if (compiled.isEmpty()) {
      List<Shader> all =
          Files.readAllLines(corpus.resolve("projects.tsv")).stream().skip(1).map(this::shader).toList();
      Path list = setup.linesOf(all.stream().map(shader -> shader.writing(shader.ours())).toList());
      setup.measure(setup.launcher("compile", "--list", list), false, false);
      all.stream().filter(shader -> Files.exists(shader.ours())).forEach(compiled::add);
      if (compiled.size() < all.size()) {
        System.err.println("Left out, since dxilkit refuses them: " + (all.size() - compiled.size()) + " shaders.");
      }
    }
    return compiled;
  }

  private Shader shader(String line) {
    String[] row = line.split("\t");
    Source options = Source.of(row[0], row[4]);
    DxcArguments parsed = DxcArguments.parse(command(ResponseFiles.split(options, 0, options.bytes().length), row[3]))
        .from(corpus.resolve("projects").resolve(row[2]));
    List<String> words = new ArrayList<>(parsed.inputs());
    parsed.options().forEach(given -> words.addAll(given.words()));
    return new Shader(row[0], row[1], words, setup.scratch("projects/" + row[0] + ".dxil"),
        corpus.resolve("projects/dxc/" + row[0] + ".dxil"));
  }
}
