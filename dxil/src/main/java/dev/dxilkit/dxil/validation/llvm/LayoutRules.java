package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.dxil.metadata.DataLayouts;
import org.jspecify.annotations.Nullable;

/** The syntax of {@code target datalayout} in LLVM 3.7. DXC gives up on a wrong one without a message. */
final class LayoutRules {
  private static final int MOST_DIGITS = 7;

  private LayoutRules() {}

  /** The first entry of a layout string that is wrong, or null. */
  static @Nullable String wrongEntry(String layout) {
    boolean isUsual = layout.equals(DataLayouts.of(false)) || layout.equals(DataLayouts.of(true));
    for (String entry : layout.isEmpty() || isUsual ? new String[0] : layout.split("-", -1)) {
      if (entry.isEmpty() || !isRight(entry.charAt(0), entry.substring(1).split(":", -1))) {
        return entry;
      }
    }
    return null;
  }

  private static boolean isRight(char letter, String[] fields) {
    int first = fields[0].isEmpty() ? 0 : number(fields[0]);
    return switch (letter) {
      case 'e', 'E', 's' -> true;
      case 'm' -> fields.length == 2 && fields[0].isEmpty() && fields[1].length() == 1 && "eomwx".contains(fields[1]);
      case 'S' -> !fields[0].isEmpty() && first % Byte.SIZE == 0;
      case 'n' -> areWidths(fields);
      case 'p' -> first >= 0 && fields.length > 2 && number(fields[1]) > 0 && number(fields[1]) % Byte.SIZE == 0
          && areAlignments(fields, 2, Byte.SIZE);
      case 'i', 'f', 'v' -> first >= 0 && areAlignments(fields, 1, Byte.SIZE);
      case 'a' -> first == 0 && areAlignments(fields, 1, 0);
      default -> false;
    };
  }

  private static boolean areWidths(String[] fields) {
    for (String field : fields) {
      if (number(field) <= 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether the fields hold the required alignment in bits, and maybe a preferred one that is no less. */
  private static boolean areAlignments(String[] fields, int start, int least) {
    int before = least;
    for (int i = start; i < Math.min(fields.length, start + 2); i++) {
      int bits = number(fields[i]);
      if (bits < before || bits % Byte.SIZE != 0 || Integer.bitCount(bits) > 1) {
        return false;
      }
      before = bits;
    }
    return fields.length > start;
  }

  /** A decimal number, or -1. */
  private static int number(String digits) {
    for (int i = 0; i < digits.length(); i++) {
      if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
        return -1;
      }
    }
    return digits.isEmpty() || digits.length() > MOST_DIGITS ? -1 : Integer.parseInt(digits);
  }
}
