package dev.dxilkit.executor.yaml;

import dev.dxilkit.executor.pipeline.Format;
import java.util.Locale;

/** Reads values as LLVM's YAML reader does: integers with C's prefixes, and floats as C's {@code strtod}. */
final class Numbers {
  private Numbers() {}

  static long bits(Node node, Format format) {
    String text = node.text().toLowerCase(Locale.ROOT);
    boolean negative = text.startsWith("-");
    String magnitude = negative || text.startsWith("+") ? text.substring(1) : text;
    try {
      if (magnitude.startsWith("-") || magnitude.startsWith("+")) {
        throw new NumberFormatException();
      }
      return switch (format) {
        case FLOAT32, DEPTH32 -> Float.floatToIntBits(Float.parseFloat(real(magnitude))) | (negative ? 1L << 31 : 0);
        case FLOAT64 -> Double.doubleToLongBits(Double.parseDouble(real(magnitude))) | (negative ? 1L << 63 : 0);
        case BOOL -> text.equals("true") ? 1 : text.equals("false") ? 0 : integer(magnitude, negative, format);
        default -> integer(magnitude, negative, format);
      };
    } catch (NumberFormatException e) {
      String hint = format == Format.FLOAT16 ? ": write a half as its bits, such as 0x3C00 for 1" : "";
      throw node.error("'" + node.text() + "' is not a value of format " + format + hint);
    }
  }

  /** Respells a float for Java's parser, which differs in the special values and allows a type suffix. */
  private static String real(String text) {
    return switch (text) {
      case "inf", "infinity", ".inf" -> "Infinity";
      case "nan", ".nan" -> "NaN";
      default -> {
        if (text.startsWith("0x") && text.indexOf('p') < 0) {
          yield text + "p0";
        }
        if (text.endsWith("f") || text.endsWith("d")) {
          throw new NumberFormatException();
        }
        yield text;
      }
    };
  }

  private static long integer(String digits, boolean negative, Format format) {
    int radix = 10;
    int start = 0;
    if (digits.length() > 1 && digits.charAt(0) == '0') {
      char prefix = digits.charAt(1);
      radix = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 8;
      start = radix != 8 || prefix == 'o' ? 2 : 1;
    }
    long magnitude = Long.parseUnsignedLong(digits.substring(start), radix);
    long mask = -1L >>> (Long.SIZE - format.size() * Byte.SIZE);
    long max = mask;
    if (negative) {
      max = format.isSigned() ? (mask >>> 1) + 1 : 0;
    } else if (format.isSigned() && radix == 10) {
      max = mask >>> 1;
    }
    if (Long.compareUnsigned(magnitude, max) > 0) {
      throw new NumberFormatException();
    }
    return (negative ? -magnitude : magnitude) & mask;
  }
}
