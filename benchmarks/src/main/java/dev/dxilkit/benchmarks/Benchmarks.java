package dev.dxilkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The benchmark command, which {@code benchmarks/run} starts. It prints Markdown tables. */
public final class Benchmarks {
  /** Marks a race that runs only if {@code --only} picks it. */
  static final String FURTHER = "further ";

  /** Picks races by name. */
  @FunctionalInterface
  interface Choice {
    boolean takes(String name);
  }

  private final CommandLine options;
  private final Setup setup;
  private final Choice wanted;

  private Benchmarks(CommandLine options) {
    this.options = options;
    this.setup = new Setup(options, Path.of(options.getOptionValue("scratch")));
    Pattern only = Pattern.compile(options.getOptionValue("only", "^(?!" + FURTHER + ")"));
    this.wanted = name -> only.matcher(name).find();
  }

  public static void main(String[] arguments)
      throws IOException, InterruptedException, ParseException, RunnerException {
    Options options = new Options();
    for (String name : List.of("dxilkit", "scratch", "corpus", "llvm-source", "llvm-tblgen", "llc", "dxv", "dxc",
        "only", "rounds", "chart")) {
      options.addOption(null, name, true, "");
    }
    Benchmarks benchmarks = new Benchmarks(new DefaultParser().parse(options, arguments));
    try {
      benchmarks.run();
    } finally {
      benchmarks.setup.stopResident();
    }
  }

  private void run() throws IOException, InterruptedException, RunnerException {
    Optional<Path> corpus = setup.path("corpus");
    Optional<Path> dxc = setup.path("dxc");
    Optional<Projects> projects = corpus.map(folder -> new Projects(setup, folder));
    List<Race> besidePeers = new ArrayList<>();
    if (projects.isPresent() && dxc.isPresent()) {
      besidePeers.addAll(EngineRaces.all(setup, projects.get(), dxc.get(), wanted));
    }
    besidePeers.addAll(PeerRaces.all(setup));
    List<Race.Result> results = race(besidePeers, "", true);
    setup.stopResident();
    if (options.hasOption("chart")) {
      Files.writeString(Path.of(options.getOptionValue("chart")), Chart.of(results));
    }
    race(GrowthRaces.ofSources(setup), "", false);
    if (projects.isPresent() && wanted.takes("diff")) {
      System.out.println(DiffTimes.table(projects.get().shaders()));
    }
    if (projects.isPresent() && wanted.takes("code size")) {
      System.out.println(CodeSizes.table(projects.get().shaders()));
    }
    race(GrowthRaces.ofCommands(setup), FURTHER, false);
    if (corpus.isPresent()) {
      race(PeerRaces.startUp(setup, corpus.get()), FURTHER, false);
    }
    if (wanted.takes(FURTHER + "libraries")) {
      timeLibraries();
    }
    if (!setup.lacking().isEmpty()) {
      System.out.println("\nSome jobs were left out for lack of " + String.join(", ", setup.lacking()) + ".");
    }
  }

  private List<Race.Result> race(List<Race> races, String mark, boolean asSpeedUp)
      throws IOException, InterruptedException {
    List<Race.Result> results = new ArrayList<>();
    for (Race race : races) {
      if (!wanted.takes(mark + race.name())) {
        continue;
      }
      if (results.isEmpty()) {
        print("%n| Job | dxilkit | Memory | Beside | Its time | Its memory | %s |%n|---|--:|--:|---|--:|--:|--:|",
            asSpeedUp ? "Speed-up" : "Times as long");
      }
      Race.Result result = race.run(Integer.parseInt(options.getOptionValue("rounds", "3")));
      results.add(result);
      print("| %s | %,.0f ms | %,.0f MB | %s | %,.0f ms | %,.0f MB | %.2f |", race.name().replace(FURTHER, ""),
          result.ours().milliseconds(), result.ours().megabytes(), race.peerName(), result.peer().milliseconds(),
          result.peer().megabytes(),
          asSpeedUp ? result.speedUp() : 1 / result.speedUp());
    }
    return results;
  }

  private void timeLibraries() throws RunnerException {
    print("%n| Warm library | Time |%n|---|--:|");
    ChainedOptionsBuilder all = new OptionsBuilder().forks(1).warmupIterations(6).warmupTime(TimeValue.seconds(1))
        .measurementIterations(4).measurementTime(TimeValue.seconds(1)).verbosity(VerboseMode.SILENT)
        .shouldFailOnError(true);
    List<String> jvmOptions = new ArrayList<>();
    Map.of("corpus", LibraryBenchmark.class, "llvm-source", TableGenBenchmark.class)
        .forEach((option, user) -> setup.path(option).ifPresentOrElse(
            path -> jvmOptions.add("-D" + option + "=" + path), () -> all.exclude(user.getName())));
    if (Runtime.version().feature() >= 24) {
      jvmOptions.add("--sun-misc-unsafe-memory-access=allow"); // Or each of JMH's JVMs prints a warning.
    }
    all.jvmArgsAppend(jvmOptions.toArray(String[]::new));
    for (RunResult run : new Runner(all.build()).run()) {
      List<String> name = new ArrayList<>(List.of(run.getParams().getBenchmark().replaceAll(".*\\.(?=\\w+\\.)", "")));
      run.getParams().getParamsKeys().forEach(key -> name.add(run.getParams().getParam(key)));
      print("| %s | %,.3f %s |", String.join(" ", name), run.getPrimaryResult().getScore(),
          run.getPrimaryResult().getScoreUnit());
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
