package dev.dxilkit.tablegen.model;

import java.util.Arrays;

/** A dag. Its parts are the arguments and then the operator, because LLVM resolves them in that order. */
public final class DagNode extends Composite {
  /** The name of each part: a string, or {@code ?} where it has none. */
  public final Node[] names;

  public DagNode(Node[] parts, Node[] names) {
    super(Type.DAG, 0, parts);
    Limits.check(parts.length - 1, Limits.ELEMENTS, "dag arguments");
    this.names = names;
  }

  /** The number of arguments, which is also the index of the operator. */
  public int size() {
    return parts.length - 1;
  }

  public Node operator() {
    return parts[size()];
  }

  public Node operatorName() {
    return names[size()];
  }

  @Override
  boolean sameDetails(Composite other) {
    return Arrays.equals(names, ((DagNode) other).names);
  }

  @Override
  int detailHash() {
    return Arrays.hashCode(names);
  }

  @Override
  public void print(TextBuffer out) {
    out.append('(');
    printPart(out, size());
    for (int i = 0; i < size(); i++) {
      if (i > 0) {
        out.append(',');
      }
      out.append(' ');
      printPart(out, i);
    }
    out.append(')');
  }

  private void printPart(TextBuffer out, int index) {
    parts[index].print(out);
    if (names[index] instanceof StringNode name) {
      out.append(':').append('$').append(name.text);
    }
  }
}
