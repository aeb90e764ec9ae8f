package dev.dxilkit.hlsl.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the spellings of numbers, characters and strings. */
public final class Literals {
  private Literals() {}

  /**
   * A number as it is written.
   *
   * @param bits an integer's value, or the bits of a float as a double
   * @param suffix in small letters
   */
  public record Numeral(boolean isFloat, long bits, boolean decimal, String suffix) {}

  /** The number, or null if it is malformed or too large. */
  static @Nullable Numeral number(String spelling) {
    String text = spelling.toLowerCase(Locale.ROOT);
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 10;
    boolean isFloat = radix == 16 ? text.indexOf('p') >= 0 : text.indexOf('.') >= 0 || text.indexOf('e') >= 0;
    if (isFloat && text.startsWith("1.#inf")) {
      return new Numeral(true, Double.doubleToRawLongBits(Double.POSITIVE_INFINITY), true, text.substring(6));
    }
    int end = text.length();
    if (isFloat && (text.endsWith("f16") || text.endsWith("f32") || text.endsWith("f64"))) {
      Numeral plain = number(text.substring(0, end - 3) + (text.endsWith("f32") ? "f" : "l"));
      return plain == null ? null : new Numeral(true, plain.bits, true, text.substring(end - 3));
    }
    while (end > 0 && (isFloat ? "fhl" : "ul").indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    String suffix = text.substring(end);
    try {
      if (isFloat) {
        String digits = text.substring(0, end);
        // A float is rounded once, straight from its digits.
        double value = suffix.equals("f") ? Float.parseFloat(digits) : Double.parseDouble(digits);
        return suffix.length() > 1 || digits.endsWith("d") ? null
            : new Numeral(true, Double.doubleToRawLongBits(value), true, suffix);
      }
      int base = radix == 10 && end > 1 && text.charAt(0) == '0' ? 8 : radix;
      long value = Long.parseUnsignedLong(text, radix == 10 ? 0 : 2, end, base);
      return switch (suffix) {
        case "", "u", "l", "ll", "ul", "lu", "ull", "llu" -> new Numeral(false, value, base == 10, suffix);
        default -> null;
      };
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /** The text of a string or a character between its quotes, with its escapes resolved. */
  public static String text(String spelling) {
    int end = spelling.length() - 1;
    if (spelling.indexOf('\\') < 0) {
      return spelling.substring(1, end);
    }
    StringBuilder text = new StringBuilder(end);
    for (int i = 1; i < end; i++) {
      char c = spelling.charAt(i);
      if (c != '\\') {
        text.append(c);
        continue;
      }
      c = spelling.charAt(++i);
      int radix = c == 'x' ? 16 : Character.digit(c, 8) >= 0 ? 8 : 0;
      if (radix == 0) {
        int simple = "abfnrtv".indexOf(c);
        text.append(simple < 0 ? c : "\007\b\f\n\r\t\013".charAt(simple));
        continue;
      }
      int value = radix == 8 ? c - '0' : 0;
      for (int digits = 0; digits < 2 && i + 1 < end && Character.digit(spelling.charAt(i + 1), radix) >= 0; digits++) {
        value = value * radix + Character.digit(spelling.charAt(++i), radix);
      }
      text.append((char) value);
    }
    return text.toString();
  }

  /** The value of a character literal. Several characters fill an integer from its high end, as in C. */
  public static int character(String spelling) {
    int value = 0;
    for (char c : text(spelling).toCharArray()) {
      value = value << Byte.SIZE | (c & 0xff);
    }
    return value;
  }

  /** A string literal for a text. */
  public static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
