package dev.dxilkit.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One job, as two commands that run in turn, so that a slow moment of the machine costs both. */
record Race(String name, List<String> ours, String peerName, List<String> peer) {
  /** The medians of a command's wall-clock time and peak resident memory. */
  record Cost(double milliseconds, double megabytes) {}

  record Result(Race race, Cost ours, Cost peer) {
    double speedUp() {
      return peer.milliseconds() / ours.milliseconds();
    }
  }

  /** One untimed round fills the file cache. Quick jobs get five times the rounds, since they are noisier. */
  Result run(int rounds, Path scratch) throws IOException, InterruptedException {
    double first = measure(ours, scratch).milliseconds() + measure(peer, scratch).milliseconds();
    List<Cost> ourCosts = new ArrayList<>();
    List<Cost> peerCosts = new ArrayList<>();
    for (int i = 0; i < (first < 600 ? 5 * rounds : rounds); i++) {
      ourCosts.add(measure(ours, scratch));
      peerCosts.add(measure(peer, scratch));
    }
    return new Result(this, median(ourCosts), median(peerCosts));
  }

  private static Cost measure(List<String> command, Path scratch) throws IOException, InterruptedException {
    Path memory = scratch.resolve("memory");
    Path errors = scratch.resolve("errors");
    List<String> timed = new ArrayList<>(List.of("time", "-f", "%M", "-o", memory.toString()));
    timed.addAll(command);
    long start = System.nanoTime();
    int status = new ProcessBuilder(timed).redirectOutput(Redirect.DISCARD).redirectError(errors.toFile()).start()
        .waitFor();
    double milliseconds = (System.nanoTime() - start) / 1e6;
    if (status != 0) {
      throw new IOException(command + " ended with status " + status + ":\n" + Files.readString(errors));
    }
    return new Cost(milliseconds, Long.parseLong(Files.readString(memory).strip()) / 1024.0);
  }

  private static Cost median(List<Cost> costs) {
    return new Cost(median(costs.stream().mapToDouble(Cost::milliseconds).toArray()),
        median(costs.stream().mapToDouble(Cost::megabytes).toArray()));
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
