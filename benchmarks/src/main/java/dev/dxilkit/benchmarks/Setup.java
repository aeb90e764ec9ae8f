package dev.dxilkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;

/** The paths that the user gave, those that were wanted but not given, and a folder for inputs and outputs. */
final class Setup {
  private final CommandLine options;
  private final Path scratch;
  private final Set<String> lacking = new TreeSet<>();

  Setup(CommandLine options, Path scratch) {
    this.options = options;
    this.scratch = scratch;
  }

  Optional<Path> path(String option) {
    if (!options.hasOption(option)) {
      lacking.add("--" + option);
    }
    return Optional.ofNullable(options.getOptionValue(option)).map(path -> Path.of(path).toAbsolutePath().normalize());
  }

  Set<String> lacking() {
    return lacking;
  }

  Path scratch(String name) {
    return scratch.resolve(name);
  }

  List<String> dxilkit(Object... arguments) {
    return command(options.getOptionValue("dxilkit"), Arrays.asList(arguments));
  }

  /** The words of a command. Lists among them are spliced in. */
  static List<String> command(Object... words) {
    List<String> command = new ArrayList<>();
    for (Object word : words) {
      command.addAll(word instanceof List<?> list ? command(list.toArray()) : List.of(word.toString()));
    }
    return command;
  }

  /** A command that runs a peer once for each list of arguments, as many at a time as there are cores. */
  List<String> forEach(List<String> peer, List<List<String>> arguments) throws IOException {
    Path list = Files.createTempFile(scratch, "arguments", "");
    Files.write(list, arguments.stream().flatMap(List::stream).toList());
    return command("xargs", "-d", "\\n", "-a", list, "-n", arguments.getFirst().size(), "-P",
        Runtime.getRuntime().availableProcessors(), peer);
  }

  /** An {@code @FILE} argument that lists the inputs. */
  String listOf(List<Path> inputs) throws IOException {
    return "@" + Files.write(Files.createTempFile(scratch, "inputs", ""),
        inputs.stream().map(input -> "'" + input + "'").toList());
  }

  static List<Path> filesIn(Path folder, String extension) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }
}
