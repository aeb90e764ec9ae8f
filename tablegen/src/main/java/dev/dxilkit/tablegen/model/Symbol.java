package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** A name. There is one symbol for each spelling in a parse, so symbols are compared by identity. */
public final class Symbol {
  public final String text;
  public final int id;
  /** For a template argument, its position, where bindings look first. */
  public final int position;

  /** The number, scattered. */
  final int hash;

  private long mask;
  private @Nullable StringNode string;
  /** The def of this name, once the input has named it. */
  @Nullable RecordNode def;

  public Symbol(String text, int id) {
    this(text, id, 0);
  }

  Symbol(String text, int id, int position) {
    this.text = text;
    this.id = id;
    this.position = position;
    this.hash = Integer.reverseBytes(id * 0x9E3779B1);
  }

  /** The mask bits of all variables of this name. A field and an iteration variable can share a name. */
  public long mask() {
    return mask;
  }

  /** The name as a string value. */
  public StringNode string() {
    if (string == null) {
      string = new StringNode(text);
    }
    return string;
  }

  void addMask(long bit) {
    mask |= bit;
  }

  @Override
  public String toString() {
    return text;
  }
}
