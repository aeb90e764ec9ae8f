package dev.dxilkit.executor.machine;

import java.util.Arrays;

/** Counts each thread's trips round loops, to stop one that never ends. */
final class Budget {
  private final long limit;

  /** Trips are recorded where they differ from the lane before, so that a run of lanes costs two additions. */
  private final long[] steps;

  /** How many more times any lanes may go round before one could be past the limit. */
  private long safe;

  Budget(int lanes, long limit) {
    this.limit = limit;
    steps = new long[lanes + 1];
    safe = limit;
  }

  void reset() {
    Arrays.fill(steps, 0);
    safe = limit;
  }

  void spend(LaneSet active) {
    for (int run = 0; run < active.runs(); run++) {
      steps[active.start(run)]++;
      steps[active.end(run)]--;
    }
    if (--safe < 0) {
      safe = limit - mostTrips();
    }
  }

  private long mostTrips() {
    long trips = 0;
    long most = 0;
    for (int lane = 0; lane < steps.length; lane++) {
      trips += steps[lane];
      if (trips > limit) {
        throw new Fault(lane,
            "is still looping after " + limit + " iterations; if it needs more, raise --max-iterations");
      }
      most = Math.max(most, trips);
    }
    return most;
  }
}
