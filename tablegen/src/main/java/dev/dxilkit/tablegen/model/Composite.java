package dev.dxilkit.tablegen.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A node made of other nodes, which are kept in the order in which they are resolved. */
public abstract class Composite extends Node {
  /** Shared with other nodes, and never written. */
  public final Node[] parts;

  /** The number of the resolver that last visited this node, so that a shared node is resolved once. */
  public int visitor;
  /** What that resolver made of it. */
  public Node visited = Unset.VALUE;

  private int hash;

  Composite(Type type, long ownMask, Node[] parts) {
    super(type, ownMask);
    this.parts = parts;
    long summary = ownMask;
    long total = 1;
    int deepest = 0;
    for (Node part : parts) {
      summary |= part.mask;
      total += part.weight;
      deepest = Math.max(deepest, part.depth);
    }
    if (total > Limits.VALUE_PARTS || deepest >= Limits.DEPTH) {
      Limits.check(total, Limits.VALUE_PARTS, "parts in one value");
      throw Limits.exceeded(Limits.DEPTH, "levels of nesting in one value");
    }
    mask = summary;
    weight = (int) total;
    depth = (short) (deepest + 1);
  }

  /** Whether a node of the same class, type and parts is the same in all else. */
  boolean sameDetails(Composite other) {
    return true;
  }

  int detailHash() {
    return 0;
  }

  final void printParts(TextBuffer out) {
    for (int i = 0; i < parts.length; i++) {
      if (i > 0) {
        out.append(',').append(' ');
      }
      parts[i].print(out);
    }
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Composite node && hashCode() == node.hashCode()
        && getClass() == node.getClass() && sameDetails(node) && type.same(node.type)
        && Arrays.equals(parts, node.parts));
  }

  @Override
  public final int hashCode() {
    if (hash == 0) {
      int sum = detailHash();
      for (Node part : parts) {
        sum = Integer.rotateLeft((sum + part.hashCode()) * 0x9E3779B1, 13) + 1;
      }
      hash = sum | Integer.MIN_VALUE;
    }
    return hash;
  }
}
