package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** A known {@code int} or {@code bit}. */
public final class NumberNode extends Node {
  public static final NumberNode FALSE = new NumberNode(Type.BIT, 0);
  public static final NumberNode TRUE = new NumberNode(Type.BIT, 1);

  private static final NumberNode[] SMALL = new NumberNode[257];

  static {
    for (int i = 0; i < SMALL.length; i++) {
      SMALL[i] = new NumberNode(Type.INT, i);
    }
  }

  public final long value;

  private NumberNode(Type type, long value) {
    super(type, 0);
    this.value = value;
    number = true;
  }

  public static NumberNode ofInt(long value) {
    return value >= 0 && value < SMALL.length ? SMALL[(int) value] : new NumberNode(Type.INT, value);
  }

  /** 1 or 0 as an {@code int}, the type of most operators that answer a question. */
  public static NumberNode ofInt(boolean value) {
    return SMALL[value ? 1 : 0];
  }

  public static NumberNode ofBit(boolean value) {
    return value ? TRUE : FALSE;
  }

  /** Whether the node is a known {@code int}, and not a bit. */
  public static boolean isInt(Node node) {
    return node instanceof NumberNode && node.type == Type.INT;
  }

  @Override
  public Node bit(int index) {
    return type == Type.BIT ? this : ofBit(index < Long.SIZE && (value >>> index & 1) != 0);
  }

  @Override
  public void print(TextBuffer out) {
    out.append(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NumberNode number && value == number.value && type == number.type;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }
}
