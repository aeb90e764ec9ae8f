package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** One bit of a value that is not yet known. */
public final class BitOf extends Node {
  public final Node source;
  public final int index;

  BitOf(Node source, int index) {
    super(Type.BIT, source.mask | Mask.SYMBOLIC);
    this.source = source;
    this.index = index;
    weight = source.weight + 1;
    depth = (short) (source.depth + 1);
  }

  @Override
  public void print(TextBuffer out) {
    source.print(out);
    out.append('{').append(index).append('}');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BitOf bit && index == bit.index && source.equals(bit.source);
  }

  @Override
  public int hashCode() {
    return source.hashCode() * 31 + index;
  }
}
