package dev.dxilkit.executor.pipeline;

/** When a value counts as the expected one. */
public sealed interface Rule {
  /** Compares the bits of two values of a format. */
  boolean accepts(Format format, long actual, long expected);

  /** The bits are the same. */
  record Exact() implements Rule {
    @Override
    public boolean accepts(Format format, long actual, long expected) {
      return actual == expected;
    }

    @Override
    public String toString() {
      return "exact";
    }
  }

  /**
   * Floats are at most some representable values apart.
   *
   * @param distance the units in the last place that they may differ by
   * @param zeroTolerance if positive, the absolute difference allowed instead when either is this near to zero
   * @param mayFlush whether zero may stand for an expected denormal of the same sign
   */
  record Ulp(long distance, double zeroTolerance, boolean mayFlush) implements Rule {
    @Override
    public boolean accepts(Format format, long actual, long expected) {
      double a = format.toDouble(actual);
      double e = format.toDouble(expected);
      if (same(format, a, e, mayFlush)) {
        return true;
      }
      if (Double.isNaN(a) || Double.isNaN(e)) {
        return false;
      }
      double tolerance = narrow(format, zeroTolerance);
      if (tolerance > 0 && Math.min(Math.abs(a), Math.abs(e)) <= tolerance) {
        return narrow(format, Math.abs(a - e)) <= tolerance;
      }
      long sign = 1L << (format.size() * Byte.SIZE - 1);
      if (((actual ^ expected) & sign) == 0) {
        return Math.abs(actual - expected) <= distance;
      }
      // The test suite counts across zero for halves alone, with -0 and +0 one step apart.
      return format == Format.FLOAT16 && (actual & ~sign) + (expected & ~sign) + 1 <= distance;
    }

    @Override
    public String toString() {
      return "within " + distance + " ULP";
    }
  }

  /**
   * Floats differ by less than a fixed amount.
   *
   * @param epsilon the amount
   * @param mayFlush whether zero may stand for an expected denormal of the same sign
   */
  record Epsilon(double epsilon, boolean mayFlush) implements Rule {
    @Override
    public boolean accepts(Format format, long actual, long expected) {
      double a = format.toDouble(actual);
      double e = format.toDouble(expected);
      return same(format, a, e, mayFlush) || narrow(format, Math.abs(a - e)) < narrow(format, epsilon);
    }

    @Override
    public String toString() {
      return "within " + epsilon;
    }
  }

  private static boolean same(Format format, double actual, double expected, boolean mayFlush) {
    if (actual == expected || (Double.isNaN(actual) && Double.isNaN(expected))) {
      return true;
    }
    // No half is below this bound, which is as it should be: halves keep their denormals.
    double smallestNormal = format == Format.FLOAT64 ? Double.MIN_NORMAL : Float.MIN_NORMAL;
    return mayFlush && Math.abs(expected) < smallestNormal && Double.compare(actual, Math.copySign(0, expected)) == 0;
  }

  private static double narrow(Format format, double value) {
    return format == Format.FLOAT64 ? value : (float) value;
  }
}
