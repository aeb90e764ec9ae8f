package dev.dxilkit.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A byte offset in a source. */
public record Place(Source source, int offset) {
  /** The line, counted from 1. */
  public int line() {
    return source.lineOf(offset);
  }

  /** The column in bytes, counted from 1. */
  public int column() {
    return offset - source.startOfLine(line()) + 1;
  }

  /** The text of the line. */
  public String lineText() {
    int start = source.startOfLine(line());
    return new String(source.bytes(), start, source.endOfLine(line()) - start, UTF_8);
  }

  @Override
  public String toString() {
    return source.name() + ":" + line() + ":" + column();
  }
}
