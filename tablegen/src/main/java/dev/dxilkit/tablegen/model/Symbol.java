package dev.dxilkit.tablegen.model;

/** A name. There is one symbol for each spelling in a parse, so symbols are compared by identity. */
public final class Symbol {
  public final String text;
  public final int id;
  /** For a template argument, its position, where bindings look first. */
  public final int position;

  /** The number, scattered. */
  final int hash;

  private long mask;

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

  void addMask(long bit) {
    mask |= bit;
  }

  @Override
  public String toString() {
    return text;
  }
}
