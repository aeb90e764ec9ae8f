package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A scalar or vector type. A lane's value is its bits, as a number without a sign. A pointer or handle is an address.
 *
 * @param lanes the length of a vector, or 0 for a scalar
 */
record Type(String scalarName, int bits, int lanes) {
  static final Type I1 = integer(1);
  static final Type I8 = integer(8);
  static final Type I32 = integer(32);
  static final Type I64 = integer(64);
  static final Type HALF = new Type("half", 16, 0);
  static final Type FLOAT = new Type("float", 32, 0);
  static final Type DOUBLE = new Type("double", 64, 0);

  static Type integer(int bits) {
    return new Type("i" + bits, bits, 0);
  }

  static Type address(String name) {
    return new Type(name, 32, 0);
  }

  boolean isFloat() {
    return List.of(HALF, FLOAT, DOUBLE).contains(scalar());
  }

  Type scalar() {
    return vector(0);
  }

  Type vector(int length) {
    return new Type(scalarName, bits, length);
  }

  /** Another scalar in this type's shape. */
  Type with(Type scalar) {
    return scalar.vector(lanes);
  }

  int count() {
    return Math.max(1, lanes);
  }

  int bytes() {
    return Math.ceilDiv(bits * count(), 8);
  }

  BigInteger allOnes() {
    return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
  }

  BigInteger signBit() {
    return BigInteger.ONE.shiftLeft(bits - 1);
  }

  BigInteger wrap(BigInteger number) {
    return number.and(allOnes());
  }

  BigInteger signed(BigInteger lane) {
    return lane.testBit(bits - 1) ? lane.subtract(BigInteger.ONE.shiftLeft(bits)) : lane;
  }

  /** The nearest number in the signed or the unsigned range. */
  BigInteger clamp(BigInteger number, boolean signed) {
    return signed
        ? number.max(signBit().negate()).min(allOnes().shiftRight(1))
        : number.max(BigInteger.ZERO).min(allOnes());
  }

  double real(BigInteger lane) {
    return switch (bits) {
      case 16 -> Float.float16ToFloat(lane.shortValue());
      case 32 -> Float.intBitsToFloat(lane.intValue());
      default -> Double.longBitsToDouble(lane.longValue());
    };
  }

  /** The bits of the nearest float of this type. */
  BigInteger round(double number) {
    double halfUnit = Math.scalb(1.0, Math.clamp(Math.getExponent(number), -14, 16) - 10);
    return wrap(BigInteger.valueOf(switch (bits) {
      case 16 -> Float.floatToFloat16((float) (Math.rint(number / halfUnit) * halfUnit));
      case 32 -> Float.floatToIntBits((float) number);
      default -> Double.doubleToLongBits(number);
    }));
  }

  /** The bits of all lanes, the first lowest. */
  BigInteger join(List<BigInteger> values) {
    BigInteger all = BigInteger.ZERO;
    for (BigInteger lane : values.reversed()) {
      all = all.shiftLeft(bits).or(lane);
    }
    return all;
  }

  List<BigInteger> split(BigInteger all) {
    return IntStream.range(0, count()).mapToObj(lane -> wrap(all.shiftRight(lane * bits))).toList();
  }

  String spell(BigInteger lane) {
    if (!isFloat()) {
      return bits == 1 ? String.valueOf(lane.testBit(0)) : signed(lane).toString();
    }
    return bits == 16 ? "0xH%04X".formatted(lane) : "0x%016X".formatted(Double.doubleToLongBits(real(lane)));
  }

  /** What an intrinsic's name has for this type. */
  String suffix() {
    return (lanes == 0 ? "." : ".v" + lanes) + (isFloat() ? "f" : "i") + bits;
  }

  @Override
  public String toString() {
    return lanes == 0 ? scalarName : "<" + lanes + " x " + scalarName + ">";
  }
}
