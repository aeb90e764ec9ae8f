package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.DeepStack;

import org.jspecify.annotations.Nullable;

/**
 * A value, or an expression that will become one. {@code equals} compares structure, but the evaluator tells that a
 * node has changed by its identity.
 */
public abstract class Node {
  /** What {@link #truth} says of a node that is not yet a number. */
  public static final int UNKNOWN = -1;
  private static final int SHALLOW = 200;

  /** The {@link Mask} bits of this node and all below it. */
  public long mask;

  Type type;
  /** The number of parts that printing this node visits. */
  int weight = 1;
  short depth;
  boolean number;

  Node(Type type, long mask) {
    this.type = type;
    this.mask = mask;
  }

  /** {@code Arrays.copyOf}, without the reflection that makes it slow until the optimizing compiler has run. */
  public static Node[] copy(Node[] nodes, int length) {
    Node[] copy = new Node[length];
    System.arraycopy(nodes, 0, copy, 0, Math.min(length, nodes.length));
    return copy;
  }

  public final Type type() {
    return type;
  }

  /** Whether nothing is left to evaluate. {@code ?} is concrete. */
  public final boolean isConcrete() {
    return (mask & Mask.SYMBOLIC) == 0;
  }

  public final boolean isUnset() {
    return this == Unset.VALUE;
  }

  /** Whether this is an integer, a bit, or bits that are all known. */
  public final boolean isNumber() {
    return number;
  }

  /** The value of a node that {@link #isNumber}. */
  public final long number() {
    return this instanceof NumberNode known ? known.value : ((BitsNode) this).value;
  }

  /** 1 or 0 for a number that is true or false, else {@link #UNKNOWN}. */
  public final int truth() {
    if (!isNumber()) {
      return UNKNOWN;
    }
    return number() == 0 ? 0 : 1;
  }

  /** One bit of this value. */
  public Node bit(int index) {
    return type == Type.BIT ? this : new BitOf(this, index);
  }

  /** The field that {@code value.name} reads, or null. */
  public @Nullable Slot field(Symbol name) {
    return type.field(name);
  }

  /** Appends the text that LLVM prints for this node. */
  public abstract void print(TextBuffer out);

  /** The printed text, but a string without its quotes. */
  public String unquoted() {
    return toString();
  }

  /** The printed text, cut to a length that suits a message. */
  public final String brief() {
    String text = toString();
    return text.length() <= 200 ? text : text.substring(0, 200) + "...";
  }

  @Override
  public final String toString() {
    // A back end may ask on a thread with a small stack.
    return depth > SHALLOW ? DeepStack.call(this::spell) : spell();
  }

  private String spell() {
    TextBuffer out = new TextBuffer();
    print(out);
    return out.toString();
  }
}
