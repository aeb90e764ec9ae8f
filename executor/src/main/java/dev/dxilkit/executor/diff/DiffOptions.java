package dev.dxilkit.executor.diff;

/**
 * How to search for a difference.
 *
 * @param seed picks the inputs
 * @param effort multiplies the amount of searching, from 1 to {@link #MAX_EFFORT}
 */
public record DiffOptions(long seed, int effort) {
  /** The most effort. */
  public static final int MAX_EFFORT = 10_000;
  /** Seed 0 and an effort of 1. */
  public static final DiffOptions DEFAULT = new DiffOptions(0, 1);

  /** Checks the effort. */
  public DiffOptions {
    if (effort < 1 || effort > MAX_EFFORT) {
      throw new IllegalArgumentException("the effort is from 1 to " + MAX_EFFORT + ", not " + effort);
    }
  }

  /** Returns these options with another seed. */
  public DiffOptions withSeed(long newSeed) {
    return new DiffOptions(newSeed, effort);
  }

  /** Returns these options with another effort. */
  public DiffOptions withEffort(int newEffort) {
    return new DiffOptions(seed, newEffort);
  }
}
