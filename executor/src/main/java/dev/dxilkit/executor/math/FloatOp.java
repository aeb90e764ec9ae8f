package dev.dxilkit.executor.math;

/**
 * Floating-point arithmetic, computed in double precision and rounded to the operands' type. For the basic operations
 * that is the correctly rounded result. {@link StrictMath} makes the others the same on every machine.
 */
public enum FloatOp implements Operation {
  ADD, SUB, MUL, DIV, REM, FMA, MAX, MIN, SATURATE, IS_NAN, IS_INF, IS_FINITE, IS_NORMAL, COS, SIN, TAN, ACOS, ASIN,
  ATAN, COSH, SINH, TANH, EXP2, LOG2, FRACTION, SQRT, RSQRT, ROUND_EVEN, FLOOR, CEIL, TRUNCATE;

  private static final double LN2 = 0.6931471805599453;

  @Override
  public Scalar resultType(Scalar type) {
    return this == IS_NAN || this == IS_INF || this == IS_FINITE || this == IS_NORMAL ? Scalar.I1 : type;
  }

  @Override
  public long apply(Scalar type, long a, long b, long c, long d) {
    double x = type.decode(a);
    return switch (this) {
      case ADD -> type.encode(x + type.decode(b));
      case SUB -> type.encode(x - type.decode(b));
      case MUL -> type.encode(x * type.decode(b));
      case DIV -> type.encode(x / type.decode(b));
      case REM -> type.encode(x % type.decode(b));
      case FMA -> type.encode(Math.fma(x, type.decode(b), type.decode(c)));
      case MAX -> prefersSecond(x, type.decode(b), true) ? b : a;
      case MIN -> prefersSecond(x, type.decode(b), false) ? b : a;
      case SATURATE -> type.encode(x > 0 ? Math.min(x, 1) : 0);
      case IS_NAN -> Double.isNaN(x) ? 1 : 0;
      case IS_INF -> Double.isInfinite(x) ? 1 : 0;
      case IS_FINITE -> Double.isFinite(x) ? 1 : 0;
      case IS_NORMAL -> Double.isFinite(x) && Math.abs(x) >= smallestNormal(type) ? 1 : 0;
      case COS -> type.encode(StrictMath.cos(x));
      case SIN -> type.encode(StrictMath.sin(x));
      case TAN -> type.encode(StrictMath.tan(x));
      case ACOS -> type.encode(StrictMath.acos(x));
      case ASIN -> type.encode(StrictMath.asin(x));
      case ATAN -> type.encode(StrictMath.atan(x));
      case COSH -> type.encode(StrictMath.cosh(x));
      case SINH -> type.encode(StrictMath.sinh(x));
      case TANH -> type.encode(StrictMath.tanh(x));
      case EXP2 -> type.encode(StrictMath.pow(2, x));
      case LOG2 -> type.encode(log2(x));
      case FRACTION -> fraction(type, x);
      case SQRT -> type.encode(Math.sqrt(x));
      case RSQRT -> type.encode(1 / Math.sqrt(x));
      case ROUND_EVEN -> type.encode(Math.rint(x));
      case FLOOR -> type.encode(Math.floor(x));
      case CEIL -> type.encode(Math.ceil(x));
      case TRUNCATE -> type.encode(x < 0 ? Math.ceil(x) : Math.floor(x));
    };
  }

  /** Returns the logarithm to base 2, which is exact for a power of two. */
  public static double log2(double x) {
    int exponent = Math.getExponent(x);
    return Double.isFinite(x) && x == Math.scalb(1.0, exponent) ? exponent : StrictMath.log(x) / LN2;
  }

  /** A number wins over NaN, and +0 is above -0. */
  private static boolean prefersSecond(double first, double second, boolean greater) {
    return Double.isNaN(first) || (!Double.isNaN(second) && (Double.compare(second, first) > 0) == greater);
  }

  /** The result is below one even where a tiny negative operand would round up to it. */
  private static long fraction(Scalar type, double x) {
    long result = type.encode(x - Math.floor(x));
    return result == type.encode(1) ? result - 1 : result;
  }

  private static double smallestNormal(Scalar type) {
    return type == Scalar.F16 ? 0x1p-14 : type == Scalar.F32 ? Float.MIN_NORMAL : Double.MIN_NORMAL;
  }
}
