package dev.dxilkit.diagnostics;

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

  @Override
  public String toString() {
    return source.name() + ":" + line() + ":" + column();
  }
}
