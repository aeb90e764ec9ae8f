package dev.dxilkit.dxil.listing;

import dev.dxilkit.ir.ByteStrings;

/** Writes comment lines, with padded columns, into a listing that is a byte string. */
final class Comments {
  private final StringBuilder out;

  Comments(StringBuilder out) {
    this.out = out;
  }

  /** Adds an empty comment. */
  Comments blank() {
    out.append(";\n");
    return this;
  }

  Comments line(String text) {
    return start().text(text).end();
  }

  /** Adds a title between two empty comments. */
  Comments title(String text) {
    return blank().line(text).blank();
  }

  Comments start() {
    out.append("; ");
    return this;
  }

  Comments end() {
    out.append('\n');
    return this;
  }

  /** Adds bytes. A name from the file must not end the comment, or steer a terminal. */
  Comments text(String bytes) {
    for (int i = 0; i < bytes.length(); i++) {
      if (bytes.charAt(i) < ' ' || bytes.charAt(i) == 0x7F) {
        out.append(bytes, 0, i);
        escapeFrom(bytes, i);
        return this;
      }
    }
    out.append(bytes);
    return this;
  }

  private void escapeFrom(String bytes, int start) {
    for (int i = start; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c < ' ' || c == 0x7F) {
        ByteStrings.appendEscaped(out, c);
      } else {
        out.append(c);
      }
    }
  }

  Comments left(String bytes, int width) {
    return text(bytes).spaces(width - bytes.length());
  }

  Comments right(String bytes, int width) {
    return spaces(width - bytes.length()).text(bytes);
  }

  /** Adds an unsigned number. */
  Comments right(int number, int width) {
    return right(Integer.toUnsignedString(number), width);
  }

  Comments spaces(int count) {
    out.repeat(' ', Math.max(count, 0));
    return this;
  }
}
