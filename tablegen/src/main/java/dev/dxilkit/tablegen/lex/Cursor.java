package dev.dxilkit.tablegen.lex;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Text;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;

/** A position in one file, and the skipping of what is not a token. */
final class Cursor {
  static final int END = -1;

  private static final boolean[] NAME_BYTES = new boolean[256];

  static {
    for (int c = 0; c < NAME_BYTES.length; c++) {
      NAME_BYTES[c] = startsName(c) || Text.isDigit(c);
    }
  }

  final Source source;
  final byte[] bytes;
  int at;

  Cursor(Source source) {
    this.source = source;
    this.bytes = source.bytes();
  }

  static boolean startsName(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  static boolean continuesName(int c) {
    return c >= 0 && NAME_BYTES[c];
  }

  static boolean endsLine(int c) {
    return c == '\n' || c == '\r' || c == END;
  }

  /** The byte this far ahead, or {@link #END}. */
  int peek(int ahead) {
    return at + ahead < bytes.length ? bytes[at + ahead] & 0xFF : END;
  }

  String text(int start, int end) {
    return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
  }

  /** Words for the character at an offset, which may be invisible or look like another. */
  String character(int offset) {
    if (offset == bytes.length || endsLine(bytes[offset] & 0xFF)) {
      return "the end of the line";
    }
    int c = Text.decode(text(offset, Math.min(offset + 4, bytes.length))).codePointAt(0);
    return c > ' ' && c < 0x7F ? "'" + (char) c + "'"
        : "U+%04X (%s)".formatted(c, Objects.toString(Character.getName(c), "unassigned").toLowerCase(Locale.ROOT));
  }

  Rejection error(int offset, String message) {
    return new Rejection(source.at(offset), message);
  }

  /** Reads the name here, which is empty if there is none. */
  String name() {
    int start = at;
    while (at == start ? startsName(peek(0)) : continuesName(peek(0))) {
      at++;
    }
    return text(start, at);
  }

  void skipToEndOfLine() {
    byte[] text = bytes;
    int i = at;
    while (i < text.length && text[i] != '\n' && text[i] != '\r') {
      i++;
    }
    at = i;
  }

  /** Skips spaces and comments, and line ends too if {@code lines}. Returns whether it passed a line end. */
  boolean skipBlanks(boolean lines) {
    byte[] text = bytes;
    boolean newLine = false;
    while (at < text.length) {
      byte c = text[at];
      if (c == ' ' || c == '\t') {
        at++;
      } else if (lines && (c == '\n' || c == '\r')) {
        newLine = true;
        at++;
      } else if (c == '/' && peek(1) == '/') {
        skipToEndOfLine();
      } else if (c == '/' && peek(1) == '*') {
        skipBlockComment();
      } else {
        break;
      }
    }
    return newLine;
  }

  private void skipBlockComment() {
    int start = at;
    int depth = 0;
    do {
      if (at + 1 >= bytes.length) {
        throw error(start, "this comment is not closed");
      }
      boolean opens = bytes[at] == '/' && bytes[at + 1] == '*';
      if (opens || (bytes[at] == '*' && bytes[at + 1] == '/')) {
        depth += opens ? 1 : -1;
        at++;
      }
      at++;
    } while (depth > 0);
  }
}
