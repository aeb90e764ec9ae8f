package dev.dxilkit.benchmarks;

import dev.dxilkit.benchmarks.Race.Cost;
import dev.dxilkit.benchmarks.Race.Side;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;

/** The paths that the user gave, those that were wanted but not given, a scratch folder, and the timing of commands. */
final class Setup {
  /** How long the resident process does a job before it is timed at it. */
  private static final double WARM_UP_MILLISECONDS = 4_000;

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

  List<String> launcher(Object... arguments) {
    return command(options.getOptionValue("dxilkit"), Arrays.asList(arguments));
  }

  /** A dxilkit command in a JVM of its own. */
  Side cold(Object... arguments) {
    return process(launcher(arguments));
  }

  Side process(Object... words) {
    return () -> measure(command(words), false, true);
  }

  /** A command whose launchers use a resident process, which is warmed up first. The memory is that process's. */
  Side resident(List<String> command) {
    double[] warmed = {0};
    return () -> {
      if (warmed[0] == 0) {
        stopResident();
      }
      while (warmed[0] < WARM_UP_MILLISECONDS) {
        warmed[0] += measure(command, true, true).milliseconds();
      }
      return inResident(command);
    };
  }

  /** The same, where the command itself must start the resident process. */
  Side startingResident(List<String> command) {
    return () -> {
      stopResident();
      return inResident(command);
    };
  }

  private Cost inResident(List<String> command) throws IOException, InterruptedException {
    return new Cost(measure(command, true, true).milliseconds(), residentMegabytes());
  }

  void stopResident() throws IOException, InterruptedException {
    measure(launcher("server", "stop"), false, true);
  }

  private double residentMegabytes() throws IOException {
    Path home = Path.of(launcher().getFirst()).resolveSibling("..").toRealPath();
    String name = Files.readString(scratch("run/dxilkit" + home + "/resident/current"));
    String status = Files.readString(Path.of("/proc", name.substring(0, name.indexOf('-')), "status"));
    return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024.0;
  }

  Cost measure(List<String> command, boolean resident, boolean mustSucceed) throws IOException, InterruptedException {
    Path memory = scratch("memory");
    Path errors = scratch("errors");
    ProcessBuilder process = new ProcessBuilder(command("time", "-q", "-f", "%M", "-o", memory, command))
        .redirectOutput(Redirect.DISCARD).redirectError(errors.toFile());
    process.environment().put("DXILKIT_SERVER", resident ? "1" : "0");
    process.environment().put("XDG_RUNTIME_DIR", scratch("run").toString());
    long start = System.nanoTime();
    int status = process.start().waitFor();
    double milliseconds = (System.nanoTime() - start) / 1e6;
    if (status != 0 && mustSucceed) {
      throw new IOException(command + " ended with status " + status + ":\n" + Files.readString(errors));
    }
    return new Cost(milliseconds, Long.parseLong(Files.readString(memory).strip()) / 1024.0);
  }

  /** The words of a command. Lists among them are spliced in. */
  static List<String> command(Object... words) {
    List<String> command = new ArrayList<>();
    for (Object word : words) {
      command.addAll(word instanceof List<?> list ? command(list.toArray()) : List.of(word.toString()));
    }
    return command;
  }

  /** A command that runs a program once for each list of arguments, as many at a time as there are cores. */
  List<String> forEach(List<String> program, List<List<String>> arguments) throws IOException {
    return command("xargs", "-a", linesOf(arguments), "-L", 1, "-P", Runtime.getRuntime().availableProcessors(),
        program);
  }

  /** A file with each list of arguments on a line, as xargs and dxilkit both read it. */
  Path linesOf(List<List<String>> arguments) throws IOException {
    return Files.write(Files.createTempFile(scratch, "arguments", ""), arguments.stream()
        .map(line -> line.stream().map(word -> "'" + word.replace("'", "'\"'\"'") + "'")
            .collect(Collectors.joining(" ")))
        .toList());
  }

  /** An {@code @FILE} argument that lists the inputs. */
  String listOf(List<Path> inputs) throws IOException {
    return "@" + linesOf(inputs.stream().map(Setup::command).toList());
  }

  static List<Path> filesIn(Path folder, String extension) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(extension)).sorted().toList();
    }
  }
}
