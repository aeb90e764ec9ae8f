package dev.dxilkit.ir.bitcode;

import org.jspecify.annotations.Nullable;

/** The data layouts that LLVM 3.7 takes. Its reader gives up on any other, with no message at all. */
final class LayoutSyntax {
  private static final long MAX_BITS = (1 << 24) - 1;
  private static final long MAX_ALIGNMENT = Byte.SIZE << 15;

  private LayoutSyntax() {}

  /** Says which entry of a layout string is wrong, or returns null. */
  static @Nullable String check(String layout) {
    if (layout.isEmpty()) {
      return null;
    }
    for (String entry : layout.split("-", -1)) {
      if (entry.isEmpty() || !isValid(entry.charAt(0), entry.substring(1).split(":", -1))) {
        return "the data layout has the entry '" + entry + "', which LLVM 3.7 does not accept";
      }
    }
    return null;
  }

  /** The fields are what follows the entry's letter, cut at each colon. */
  private static boolean isValid(char letter, String[] fields) {
    long first = fields[0].isEmpty() ? 0 : number(fields, 0);
    return switch (letter) {
      case 'e', 'E', 's' -> true;
      case 'm' -> fields.length == 2 && fields[0].isEmpty() && fields[1].length() == 1 && "eomwx".contains(fields[1]);
      case 'p' -> first >= 0 && number(fields, 1) > 0 && number(fields, 1) % Byte.SIZE == 0 && alignments(fields, 2, false);
      case 'i', 'f', 'v' -> first >= 0 && alignments(fields, 1, false);
      case 'a' -> first == 0 && alignments(fields, 1, true);
      case 'S' -> number(fields, 0) % Byte.SIZE == 0;
      case 'n' -> allPositive(fields);
      default -> false;
    };
  }

  /** A required alignment, which a preferred one may follow. */
  private static boolean alignments(String[] fields, int index, boolean mayBeZero) {
    long required = number(fields, index);
    long preferred = index + 1 < fields.length ? number(fields, index + 1) : required;
    return isAlignment(required, mayBeZero) && isAlignment(preferred, mayBeZero) && preferred >= required;
  }

  private static boolean isAlignment(long bits, boolean mayBeZero) {
    return bits == 0 ? mayBeZero : bits >= Byte.SIZE && bits <= MAX_ALIGNMENT && Long.bitCount(bits) == 1;
  }

  private static boolean allPositive(String[] fields) {
    for (int i = 0; i < fields.length; i++) {
      if (number(fields, i) <= 0) {
        return false;
      }
    }
    return true;
  }

  /** A field's number, or -1 if it is missing, too large or not one. */
  private static long number(String[] fields, int index) {
    String digits = index < fields.length ? fields[index] : "";
    long value = digits.isEmpty() ? -1 : 0;
    for (int i = 0; i < digits.length() && value >= 0; i++) {
      int digit = Character.digit(digits.charAt(i), 10);
      value = digit < 0 || value * 10 + digit > MAX_BITS ? -1 : value * 10 + digit;
    }
    return value;
  }
}
