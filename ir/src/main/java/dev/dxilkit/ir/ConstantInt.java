package dev.dxilkit.ir;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An integer constant of any width. */
public final class ConstantInt implements Constant {
  private final IntType type;
  private final long value;
  /** The signed value, only where it does not fit {@link #value}. */
  private final @Nullable BigInteger wide;

  /** The constant with the low bits of {@code value}, sign-extended if the type is wider than 64 bits. */
  public ConstantInt(IntType type, long value) {
    int spare = Math.max(0, Long.SIZE - type.bits());
    this.type = type;
    this.value = value << spare >> spare;
    this.wide = null;
  }

  /** The constant with the low bits of {@code value}. */
  public ConstantInt(IntType type, BigInteger value) {
    BigInteger modulus = BigInteger.ONE.shiftLeft(type.bits());
    BigInteger low = value.mod(modulus);
    BigInteger signed = low.testBit(type.bits() - 1) ? low.subtract(modulus) : low;
    this.type = type;
    this.value = signed.longValue();
    this.wide = signed.bitLength() < Long.SIZE ? null : signed;
  }

  @Override
  public IntType type() {
    return type;
  }

  /** The value sign-extended, so that {@code i1 true} is -1; the low 64 bits of a wider one. */
  public long value() {
    return value;
  }

  /** The value zero-extended; the low 64 bits of a wider one. */
  public long unsigned() {
    return type.bits() >= Long.SIZE ? value : value & ((1L << type.bits()) - 1);
  }

  /** The low 32 bits of {@link #unsigned}, so that {@code i1 true} is 1 and {@code i8 -1} is 255. */
  public int intValue() {
    return (int) unsigned();
  }

  /** The whole value, signed. */
  public BigInteger bigValue() {
    return wide != null ? wide : BigInteger.valueOf(value);
  }

  @Override
  public boolean isZero() {
    return value == 0 && wide == null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstantInt that && value == that.value && type.bits() == that.type.bits()
        && Objects.equals(wide, that.wide);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value) * 67 + type.bits();
  }

  @Override
  public String toString() {
    return type + " " + bigValue();
  }
}
