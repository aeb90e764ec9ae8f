package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A floating-point constant, held as the bits of its own format, zero-extended. */
public record ConstantFloat(FloatType type, long bits) implements Constant {
  public ConstantFloat {
    bits &= -1L >>> (Long.SIZE - type.bits());
  }

  /** The constant nearest to {@code value}. */
  public static ConstantFloat of(FloatType type, double value) {
    if (type == FloatType.DOUBLE) {
      return new ConstantFloat(type, Double.doubleToRawLongBits(value));
    }
    float single = (float) value;
    if (type == FloatType.FLOAT) {
      return new ConstantFloat(type, Float.floatToRawIntBits(single));
    }
    // Rounding to an odd float first keeps the second rounding from going the wrong way on a false tie.
    if (single != value && Float.isFinite(single) && (Float.floatToRawIntBits(single) & 1) == 0) {
      single = Math.nextAfter(single, value);
    }
    return new ConstantFloat(type, Float.floatToFloat16(single));
  }

  /** The value, which is exact but for the payload of a NaN. */
  public double value() {
    if (type == FloatType.FLOAT) {
      return Float.intBitsToFloat((int) bits);
    }
    return type == FloatType.DOUBLE ? Double.longBitsToDouble(bits) : Float.float16ToFloat((short) bits);
  }

  @Override
  public boolean isZero() {
    return bits == 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstantFloat that && bits == that.bits && type == that.type;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits) * 71 + type.bits();
  }
}
