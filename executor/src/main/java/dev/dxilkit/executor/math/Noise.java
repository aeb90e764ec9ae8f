package dev.dxilkit.executor.math;

/** The seeded hash that all made-up values come from. It is the same on every machine. */
public final class Noise {
  private Noise() {}

  /** Returns 64 bits that depend on every bit of both numbers. */
  public static long mix(long seed, long value) {
    long bits = (seed ^ (seed >>> 29)) * 0xD1342543DE82EF95L + value + 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /** Returns a number from 0 to below 1. */
  public static double unit(long hash) {
    return (double) (hash >>> 11) * 0x1p-53;
  }

  /** Returns a whole number from 0 to below {@code limit}. */
  public static int below(long hash, int limit) {
    return (int) (((hash >>> Integer.SIZE) * limit) >>> Integer.SIZE);
  }
}
