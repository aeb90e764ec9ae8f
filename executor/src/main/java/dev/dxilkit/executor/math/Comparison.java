package dev.dxilkit.executor.math;

/**
 * A comparison, as the set of orderings for which it is true.
 *
 * @param orderings a sum of {@link #EQUAL}, {@link #GREATER}, {@link #LESS} and {@link #UNORDERED}
 * @param signed whether integers have a sign
 */
public record Comparison(int orderings, boolean signed) implements Operation {
  /** The operands are equal. */
  public static final int EQUAL = 1;
  /** The first operand is the greater. */
  public static final int GREATER = 2;
  /** The first operand is the lesser. */
  public static final int LESS = 4;
  /** An operand is NaN. */
  public static final int UNORDERED = 8;
  /** The test for equality. */
  public static final Comparison SAME = new Comparison(EQUAL, false);

  @Override
  public Scalar resultType(Scalar type) {
    return Scalar.I1;
  }

  @Override
  public long apply(Scalar type, long a, long b, long c, long d) {
    if (type.isFloat()) {
      return test(type.decode(a), type.decode(b));
    }
    return test(signed ? Long.compare(type.signed(a), type.signed(b)) : Long.compareUnsigned(a, b), 0);
  }

  /** Compares two numbers, giving 1 or 0. */
  public int test(double a, double b) {
    int ordering = a < b ? LESS : a > b ? GREATER : a == b ? EQUAL : UNORDERED;
    return (orderings & ordering) == 0 ? 0 : 1;
  }
}
