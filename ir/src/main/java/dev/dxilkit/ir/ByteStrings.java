package dev.dxilkit.ir;

import java.nio.charset.StandardCharsets;

/** LLVM's names and strings are bytes. The model holds them as strings with one char, 0 to 255, for each byte. */
public final class ByteStrings {
  private ByteStrings() {}

  /** The byte string that holds the UTF-8 form of {@code text}. */
  public static String encode(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  /** The text that a byte string holds in UTF-8, for messages and reports. */
  public static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  /** Appends bytes in double quotes, with LLVM's {@code \XX} for those that are not printable. */
  public static void appendQuoted(StringBuilder out, String bytes) {
    out.append('"');
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c >= ' ' && c <= '~' && c != '\\' && c != '"') {
        out.append(c);
      } else {
        appendEscaped(out, c);
      }
    }
    out.append('"');
  }

  /** Appends one byte as {@code \XX}. */
  public static void appendEscaped(StringBuilder out, char c) {
    out.append('\\').append("0123456789ABCDEF".charAt(c >> 4 & 15)).append("0123456789ABCDEF".charAt(c & 15));
  }

  /** Appends the name of a value or type, without its sigil, in quotes if it needs them. */
  public static void appendName(StringBuilder out, String name) {
    boolean plain = !name.isEmpty() && (name.charAt(0) < '0' || name.charAt(0) > '9');
    for (int i = 0; plain && i < name.length(); i++) {
      char c = name.charAt(i);
      plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' || c == '_'
          || c == '-';
    }
    if (plain) {
      out.append(name);
    } else {
      appendQuoted(out, name);
    }
  }
}
