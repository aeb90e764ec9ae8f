package dev.dxilkit.tablegen.model;

import java.nio.charset.StandardCharsets;

/** Converts between Java's text and TableGen's byte strings. */
public final class Text {
  private Text() {}

  /** The UTF-8 bytes of the text, one to a character. */
  public static String encode(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  /** The text that a byte string spells in UTF-8. */
  public static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  /** Compares names as LLVM's back ends do: of two runs of digits, the longer is the greater. */
  public static int compareNumerically(String left, String right) {
    int common = Math.min(left.length(), right.length());
    int runEnd = 0;
    for (int i = 0; i < common; i++) {
      if (i >= runEnd && isDigit(left.charAt(i)) && isDigit(right.charAt(i))) {
        runEnd = endOfDigits(left, i);
        int longer = runEnd - endOfDigits(right, i);
        if (longer != 0) {
          return longer;
        }
      }
      if (left.charAt(i) != right.charAt(i)) {
        return left.charAt(i) - right.charAt(i);
      }
    }
    return left.length() - right.length();
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
