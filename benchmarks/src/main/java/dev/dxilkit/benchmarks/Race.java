package dev.dxilkit.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One job, as two sides that run in turn, so that a slow moment of the machine costs both. */
record Race(String name, Side ours, String peerName, Side peer) {
  /** A side that takes longer than this is timed once, since its noise averages out. */
  private static final double LONG_MILLISECONDS = 8_000;
  /** Rounds beyond the least number go on for this long. */
  private static final double SPARE_MILLISECONDS = 1_500;

  /** One way of doing the job. */
  @FunctionalInterface
  interface Side {
    Cost run() throws IOException, InterruptedException;
  }

  /** Wall-clock time and peak resident memory. */
  record Cost(double milliseconds, double megabytes) {}

  /** The medians of both sides. */
  record Result(Race race, Cost ours, Cost peer) {
    double speedUp() {
      return peer.milliseconds() / ours.milliseconds();
    }
  }

  /** One untimed round fills the file cache. Quick jobs get up to eight times the rounds, since they are noisier. */
  Result run(int rounds) throws IOException, InterruptedException {
    List<Side> sides = List.of(ours, peer);
    List<Cost> first = List.of(ours.run(), peer.run());
    List<List<Cost>> costs = List.of(new ArrayList<>(), new ArrayList<>());
    double spent = 0;
    for (int round = 0; round < rounds || (round < 8 * rounds && spent < SPARE_MILLISECONDS); round++) {
      for (int i = 0; i < 2; i++) {
        costs.get(i).add(first.get(i).milliseconds() > LONG_MILLISECONDS ? first.get(i) : sides.get(i).run());
        spent += costs.get(i).getLast().milliseconds();
      }
    }
    return new Result(this, median(costs.get(0)), median(costs.get(1)));
  }

  private static Cost median(List<Cost> costs) {
    return new Cost(median(costs.stream().mapToDouble(Cost::milliseconds).toArray()),
        median(costs.stream().mapToDouble(Cost::megabytes).toArray()));
  }

  static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
