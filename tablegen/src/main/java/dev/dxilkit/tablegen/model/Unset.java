package dev.dxilkit.tablegen.model;

/** The value {@code ?}. */
public final class Unset extends Node {
  public static final Unset VALUE = new Unset();

  private Unset() {
    super(Type.UNSET, 0);
  }

  @Override
  public Node bit(int index) {
    return this;
  }

  @Override
  public void print(TextBuffer out) {
    out.append('?');
  }
}
