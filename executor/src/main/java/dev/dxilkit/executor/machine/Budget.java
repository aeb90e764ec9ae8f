package dev.dxilkit.executor.machine;

import java.util.Arrays;

/** Counts each thread's trips round loops, to stop one that never ends, and the work of all together. */
public final class Budget {
  /** About how many lanes a step serves in the time that it takes to start. */
  private static final int START = 8;
  private final long limit;

  /** Trips are recorded where they differ from the lane before, so that a run of lanes costs two additions. */
  private final long[] steps;

  /** How many more times any lanes may go round before one could be past the limit. */
  private long safe;
  private long work;
  private long maxWork = Long.MAX_VALUE;

  Budget(int lanes, long limit) {
    this.limit = limit;
    steps = new long[lanes + 1];
    safe = limit;
  }

  /** Returns the work since the machine was reset, as steps times lanes. It does not depend on the computer. */
  public long work() {
    return work;
  }

  /** Stops runs at the first trip round a loop after this much work. */
  public void limitWork(long most) {
    maxWork = most;
  }

  /** Adds work that the host did. */
  public void add(int amount) {
    work += amount;
  }

  void work(int stepCount, LaneSet active) {
    work += (long) stepCount * (active.size() + START);
  }

  void reset() {
    work = 0;
    Arrays.fill(steps, 0);
    safe = limit;
  }

  /** Counts one more trip round a loop for these lanes. */
  public void spend(LaneSet active) {
    if (work > maxWork) {
      throw new Fault(active.start(0), "is still looping");
    }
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
