package dev.dxilkit.executor.diff;

/**
 * Chooses how long the next run may loop. Some inputs make loops endless and some shaders always loop long, so there
 * are several limits, and each may waste only a share of all work.
 */
final class RunLimits {
  /** The lowest limit lets a run go through the whole shader this many times. */
  private static final int FIRST_PASSES = 12;
  private static final long HIGHEST = 60_000_000;
  private static final int LEVELS = 8;
  private static final int SHARES = 12;

  private final long lowest;
  private final long[] wasted = new long[LEVELS];
  private int level;

  RunLimits(int instructions, int lanes) {
    lowest = (long) FIRST_PASSES * (instructions + 500) * (lanes + 8);
  }

  long next(long workSoFar) {
    level = LEVELS - 1;
    while (level > 0 && (limit(level) > Math.min(HIGHEST, 2 * workSoFar) || wasted[level] > workSoFar / SHARES)) {
      level--;
    }
    return limit(level);
  }

  /** Notes that the last run did not finish. */
  void waste(long work) {
    wasted[level] += work;
  }

  private long limit(int at) {
    return lowest << (2 * at);
  }
}
