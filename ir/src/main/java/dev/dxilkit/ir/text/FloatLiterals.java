package dev.dxilkit.ir.text;

import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.FloatType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * LLVM's spellings of floats: decimals, the bits of a double in hexadecimal, and {@code 0xH} for halves. Since LLVM 23
 * there are also {@code f0x} with the type's own bits, C's hexadecimal floats, and names such as {@code -inf}.
 */
final class FloatLiterals {
  private static final int DECIMAL_DIGITS = 7;

  private FloatLiterals() {}

  /**
   * The constant that a literal spells; null if it is malformed, or the type cannot hold it.
   *
   * @param rounds whether a number gives the nearest value of the type, as since LLVM 23, or must be exact
   */
  static @Nullable ConstantFloat parse(String text, FloatType type, boolean rounds) {
    try {
      if (text.startsWith("0xH") || text.startsWith("f0x")) {
        boolean fits = text.charAt(0) == 'f' ? (text.length() - 3) * 4 == type.bits() : type == FloatType.HALF;
        long bits = Long.parseUnsignedLong(text, 3, text.length(), 16);
        return fits && bits >>> 1 >>> (type.bits() - 1) == 0 ? new ConstantFloat(type, bits) : null;
      }
      if (text.indexOf('.') < 0) {
        return text.startsWith("0x") ? narrow(Long.parseUnsignedLong(text, 2, text.length(), 16), type) : null;
      }
      char last = text.charAt(text.length() - 1);
      if (last != '.' && !Character.isDigit(last)) {
        return null;
      }
      double value = Double.parseDouble(text);
      if (!rounds || type == FloatType.DOUBLE) {
        return narrow(Double.doubleToRawLongBits(value), type);
      }
      ConstantFloat nearest = ConstantFloat.of(type, type == FloatType.HALF ? value : Float.parseFloat(text));
      return Double.isInfinite(nearest.value()) ? null : nearest;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /** The value of a signed {@code inf}, {@code qnan}, {@code nan(payload)} or {@code snan(payload)}; else null. */
  static @Nullable ConstantFloat named(String name, boolean negative, long payload, FloatType type) {
    long infinity = ConstantFloat.of(type, negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY).bits();
    long quiet = 1L << (fractionBits(type) - 1);
    boolean fits = payload >= 0 && payload < quiet;
    return switch (name) {
      case "inf" -> new ConstantFloat(type, infinity);
      case "qnan", "nan" -> fits ? new ConstantFloat(type, infinity | quiet | payload) : null;
      case "snan" -> fits && payload != 0 ? new ConstantFloat(type, infinity | payload) : null;
      default -> null;
    };
  }

  private static int fractionBits(FloatType type) {
    return type == FloatType.HALF ? 10 : type == FloatType.DOUBLE ? 52 : 23;
  }

  private static @Nullable ConstantFloat narrow(long bits, FloatType type) {
    if (type == FloatType.DOUBLE) {
      return new ConstantFloat(type, bits);
    }
    double value = Double.longBitsToDouble(bits);
    ConstantFloat constant = ConstantFloat.of(type, value);
    if (Double.isNaN(value)) {
      // Hardware conversions change a signalling NaN, so its payload moves by hand.
      long payload = (bits << 12) >>> (Long.SIZE - fractionBits(type));
      long infinity = ConstantFloat.of(type, bits < 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY).bits();
      constant = new ConstantFloat(type, infinity | payload);
    }
    return widen(constant) == bits ? constant : null;
  }

  private static long widen(ConstantFloat constant) {
    FloatType type = constant.type();
    if (type == FloatType.DOUBLE) {
      return constant.bits();
    }
    if (!Double.isNaN(constant.value())) {
      return Double.doubleToRawLongBits(constant.value());
    }
    long sign = constant.bits() >>> (type.bits() - 1) << 63;
    return sign | 0x7FFL << 52 | constant.bits() << (Long.SIZE - fractionBits(type)) >>> 12;
  }

  /** Spells a constant as LLVM does: in seven decimal digits if they give the same double, otherwise by its bits. */
  static String spell(ConstantFloat constant) {
    if (constant.type() == FloatType.HALF) {
      return "0xH" + Long.toHexString(constant.bits() | 0x10000).substring(1).toUpperCase(Locale.ROOT);
    }
    double value = constant.value();
    if (value == 0) {
      return constant.isZero() ? "0.000000e+00" : "-0.000000e+00";
    }
    if (Double.isFinite(value)) {
      BigDecimal rounded = decimal(value);
      if (rounded != null) {
        String digits = Long.toString(Math.abs(rounded.unscaledValue().longValue()));
        int exponent = digits.length() - 1 - rounded.scale();
        return (value < 0 ? "-" : "") + digits.charAt(0) + "." + digits.substring(1)
            + "0".repeat(DECIMAL_DIGITS - digits.length()) + (exponent < 0 ? "e-" : "e+")
            + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
      }
    }
    return "0x" + Long.toHexString(widen(constant)).toUpperCase(Locale.ROOT);
  }

  /** The value rounded to seven digits, or null if those give another double. */
  private static @Nullable BigDecimal decimal(double value) {
    if (Math.abs(value) < Double.MIN_NORMAL) {
      // So few bits are left here that the shortest decimal is not the nearest one.
      BigDecimal nearest = new BigDecimal(value).round(new MathContext(DECIMAL_DIGITS, RoundingMode.HALF_EVEN));
      return nearest.doubleValue() == value ? nearest : null;
    }
    BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
    return shortest.precision() <= DECIMAL_DIGITS ? shortest : null;
  }
}
