package dev.dxilkit.executor.math;

/**
 * A change of type.
 *
 * @param kind how the value is carried over
 * @param target the type of the result
 */
public record Conversion(Kind kind, Scalar target) implements Operation {
  private static final long HALF_MAGNITUDE = 0x7FFF;

  /** The ways to convert. */
  public enum Kind {
    /** Drops high bits or adds zeros. */
    RESIZE, SIGN_EXTEND, SIGNED_TO_FLOAT, UNSIGNED_TO_FLOAT,
    /** Rounds toward zero and clamps. NaN gives 0. */
    FLOAT_TO_SIGNED, FLOAT_TO_UNSIGNED, FLOAT_TO_FLOAT,
    /** Direct3D's {@code f32tof16}, which rounds toward zero and so never overflows to infinity. */
    FLOAT_TO_HALF_BITS
  }

  @Override
  public Scalar resultType(Scalar type) {
    return target;
  }

  @Override
  public long apply(Scalar type, long a, long b, long c, long d) {
    long max = target.mask() >>> 1;
    long result = switch (kind) {
      case RESIZE -> a;
      case SIGN_EXTEND -> type.signed(a);
      case SIGNED_TO_FLOAT -> fromSigned(type.signed(a));
      case UNSIGNED_TO_FLOAT ->
          a >= 0 ? fromSigned(a) : target.encode(2 * target.decode(fromSigned(a >>> 1 | (a & 1))));
      case FLOAT_TO_SIGNED -> Math.max(-max - 1, Math.min((long) type.decode(a), max));
      case FLOAT_TO_UNSIGNED -> toUnsigned(type.decode(a));
      case FLOAT_TO_FLOAT -> target.encode(type.decode(a));
      case FLOAT_TO_HALF_BITS -> halfTowardZero(type.decode(a));
    };
    return result & target.mask();
  }

  /** A long goes straight to a float, because rounding to a double first could change the result. */
  private long fromSigned(long value) {
    return target == Scalar.F32 ? target.encode((float) value) : target.encode((double) value);
  }

  private long toUnsigned(double number) {
    if (number >= Math.scalb(1.0, target.bits())) {
      return -1;
    }
    return number >= 0x1p63 ? (long) (number - 0x1p63) | Long.MIN_VALUE : Math.max(0, (long) number);
  }

  /** Returns the bits of a half, rounded as Direct3D narrows floats: toward zero, and never up to infinity. */
  public static long halfTowardZero(double number) {
    long nearest = Scalar.F16.encode(number);
    return Scalar.F16.decode(nearest & HALF_MAGNITUDE) > Math.abs(number) ? nearest - 1 : nearest;
  }
}
