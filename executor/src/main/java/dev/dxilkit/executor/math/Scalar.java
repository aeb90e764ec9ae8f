package dev.dxilkit.executor.math;

/** A scalar type. A value of it is its bits, zero-extended to a {@code long}. */
public enum Scalar {
  I1(1), I8(8), I16(16), I32(32), I64(64), F16(16), F32(32), F64(64);

  private static final long HALF_NAN = 0x7E00;

  private final int bits;
  private final int bytes;

  Scalar(int bits) {
    this.bits = bits;
    bytes = Math.ceilDiv(bits, Byte.SIZE);
  }

  /** Returns the width in bits. */
  public int bits() {
    return bits;
  }

  /** Returns the size in memory. */
  public int bytes() {
    return bytes;
  }

  /** Returns the number of 32-bit words that hold a value. */
  public int words() {
    return bits == Long.SIZE ? 2 : 1;
  }

  /** Tells a floating-point type from an integer. */
  public boolean isFloat() {
    return this == F16 || this == F32 || this == F64;
  }

  /** Returns the value with all bits set. */
  public long mask() {
    return -1L >>> (Long.SIZE - bits);
  }

  /** Returns a value as a signed integer. */
  public long signed(long value) {
    return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
  }

  /** Returns the number that a value of a floating-point type stands for. */
  public double decode(long value) {
    return switch (this) {
      case F16 -> Float.float16ToFloat((short) value);
      case F32 -> Float.intBitsToFloat((int) value);
      default -> Double.longBitsToDouble(value);
    };
  }

  /** Rounds a number to this floating-point type, ties to even. Every NaN becomes the same one, on any machine. */
  public long encode(double number) {
    return switch (this) {
      case F16 -> Double.isNaN(number) ? HALF_NAN : Short.toUnsignedLong(Float.floatToFloat16(roundToOdd(number)));
      case F32 -> Integer.toUnsignedLong(Float.floatToIntBits((float) number));
      default -> Double.doubleToLongBits(number);
    };
  }

  /** Keeps the fact that bits were lost in the last bit, so that rounding again is as good as rounding once. */
  private static float roundToOdd(double number) {
    float nearest = (float) number;
    if (nearest == number || (Float.floatToRawIntBits(nearest) & 1) == 1) {
      return nearest;
    }
    return Math.nextAfter(nearest, number);
  }
}
