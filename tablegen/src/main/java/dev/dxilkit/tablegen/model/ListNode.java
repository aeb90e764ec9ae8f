package dev.dxilkit.tablegen.model;

import java.util.List;

/** A list of known length. */
public final class ListNode extends Composite {
  /** {@code type} is the type of the list, not of an element. */
  public ListNode(Type type, Node[] elements) {
    super(type, 0, elements);
    checkLength(elements.length);
  }

  public ListNode(Type type, List<? extends Node> elements) {
    this(type, elements.toArray(new Node[elements.size()]));
  }

  /** Refuses a list that is about to grow too long. */
  public static void checkLength(long length) {
    Limits.check(length, Limits.ELEMENTS, "list elements");
  }

  public ListNode concat(ListNode other) {
    if (other.parts.length == 0) {
      return this;
    }
    Node[] joined = Node.copy(parts, parts.length + other.parts.length);
    System.arraycopy(other.parts, 0, joined, parts.length, other.parts.length);
    return new ListNode(type, joined);
  }

  @Override
  public void print(TextBuffer out) {
    out.append('[');
    printParts(out);
    out.append(']');
  }
}
