package dev.dxilkit.benchmarks;

import static dev.dxilkit.benchmarks.Setup.command;

import dev.dxilkit.benchmarks.Projects.Shader;
import dev.dxilkit.benchmarks.Race.Cost;
import dev.dxilkit.benchmarks.Race.Side;
import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.dxc.DxcArguments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The races against {@code dxc} on real projects' shaders. It compiles each once, and the races share those times. */
final class EngineRaces {
  private static final String ENGINE = "WickedEngine/";
  private static final double WARM_UP_MILLISECONDS = 8_000;

  private final Setup setup;
  private final Projects projects;
  private final Path dxc;
  private @Nullable Cost engineCost;
  private @Nullable Cost othersCost;

  private EngineRaces(Setup setup, Projects projects, Path dxc) {
    this.setup = setup;
    this.projects = projects;
    this.dxc = dxc;
  }

  /** Prepares only the races whose names are {@code wanted}, since that takes compiling. */
  static List<Race> all(Setup setup, Projects projects, Path dxc, Benchmarks.Choice wanted)
      throws IOException, InterruptedException {
    EngineRaces engines = new EngineRaces(setup, projects, dxc);
    List<Race> races = new ArrayList<>();
    String name = "hlsl: all projects in one cold command";
    if (wanted.takes(name)) {
      races.add(new Race(name, engines.list(projects.shaders()), "dxc", engines::dxcOnAll));
    }
    name = "hlsl: WickedEngine in one cold command";
    if (wanted.takes(name)) {
      races.add(new Race(name, engines.list(engines.shaders(true)), "dxc", engines::dxcOnEngine));
    }
    for (boolean warm : List.of(true, false)) {
      name = "hlsl: a process for each shader, " + (warm ? "resident" : "starting the resident process");
      if (wanted.takes(name)) {
        List<String> build =
            setup.forEach(List.of(setup.launcher().getFirst() + "-dxc"), engines.lines(projects.shaders()));
        races.add(new Race(name, warm ? setup.resident(build) : setup.startingResident(build), "dxc",
            engines::dxcOnAll));
      }
    }
    name = "hlsl: the ten slowest, warm, on one thread";
    if (wanted.takes(name)) {
      List<Shader> slowest = engines.slowest();
      races.add(new Race(name, warm(slowest), "dxc",
          setup.process("xargs", "-a", setup.linesOf(engines.lines(slowest)), "-L", 1, dxc)));
    }
    for (int rank : List.of(1, 10)) {
      name = "hlsl: the " + (rank == 1 ? "slowest" : "tenth slowest") + ", cold";
      if (wanted.takes(name)) {
        List<String> arguments = engines.lines(engines.slowest()).get(rank - 1);
        races.add(new Race(name, setup.cold("compile", arguments), "dxc", setup.process(dxc, arguments)));
      }
    }
    return races;
  }

  private List<Shader> shaders(boolean ofEngine) throws IOException, InterruptedException {
    return projects.shaders().stream().filter(shader -> shader.name().startsWith(ENGINE) == ofEngine).toList();
  }

  private List<List<String>> lines(List<Shader> shaders) {
    return shaders.stream().map(shader -> shader.writing(Path.of(shader.ours() + ".timed"))).toList();
  }

  private Side list(List<Shader> shaders) throws IOException {
    return setup.cold("compile", "--list", setup.linesOf(lines(shaders)));
  }

  /** It logs each shader's time, which costs under a hundredth of this engine's. */
  private Cost dxcOnEngine() throws IOException, InterruptedException {
    if (engineCost == null) {
      List<String> logged = command("time", "-a", "-o", setup.scratch("times"), "-f", "%e %C", dxc);
      engineCost = setup.process(setup.forEach(logged, lines(shaders(true)))).run();
    }
    return engineCost;
  }

  private Cost dxcOnAll() throws IOException, InterruptedException {
    if (othersCost == null) {
      othersCost = setup.process(setup.forEach(command(dxc), lines(shaders(false)))).run();
    }
    Cost engine = dxcOnEngine();
    return new Cost(engine.milliseconds() + othersCost.milliseconds(),
        Math.max(engine.megabytes(), othersCost.megabytes()));
  }

  private List<Shader> slowest() throws IOException, InterruptedException {
    var unused = dxcOnEngine();
    List<Shader> engine = shaders(true);
    return Files.readAllLines(setup.scratch("times")).stream()
        .sorted(Comparator.comparingDouble(line -> -Double.parseDouble(line.substring(0, line.indexOf(' ')))))
        .limit(10).flatMap(line -> engine.stream().filter(shader -> line.endsWith(shader.ours() + ".timed"))).toList();
  }

  /** From the files to the container's bytes, in this JVM. Its memory is the heap that the JVM has taken. */
  private static Side warm(List<Shader> shaders) {
    Compiler compiler = new Compiler();
    double[] warmed = {0};
    return () -> {
      double milliseconds;
      do {
        long start = System.nanoTime();
        for (Shader shader : shaders) {
          DxcArguments arguments = DxcArguments.parse(shader.arguments(), path -> Files.exists(Path.of(path)));
          var unused = compiler.compileHlsl(Path.of(arguments.inputs().getFirst()), arguments.hlslOptions())
              .container().toBytes();
        }
        milliseconds = (System.nanoTime() - start) / 1e6;
        warmed[0] += milliseconds;
      } while (warmed[0] < WARM_UP_MILLISECONDS);
      return new Cost(milliseconds, Runtime.getRuntime().totalMemory() / (double) (1 << 20));
    };
  }
}
