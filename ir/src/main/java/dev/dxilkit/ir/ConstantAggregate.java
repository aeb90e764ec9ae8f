package dev.dxilkit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant vector, array or struct. A string is an array of {@code i8}. See {@link Constants#aggregate}. */
public final class ConstantAggregate implements Constant {
  private final Type type;
  private final List<Constant> elements;
  private final int hash;

  ConstantAggregate(Type type, List<? extends Constant> elements) {
    this.type = type;
    this.elements = List.copyOf(elements);
    this.hash = this.elements.hashCode();
  }

  @Override
  public Type type() {
    return type;
  }

  public List<Constant> elements() {
    return elements;
  }

  @Override
  public Constant element(int index) {
    return elements.get(index);
  }

  /** The bytes of an array of {@code i8} numbers, with any final NUL; null for other aggregates. */
  public @Nullable String asString() {
    if (!(type instanceof ArrayType array) || !array.element().isInt(8)) {
      return null;
    }
    StringBuilder bytes = new StringBuilder(elements.size());
    for (Constant element : elements) {
      if (!(element instanceof ConstantInt number)) {
        return null;
      }
      bytes.append((char) number.intValue());
    }
    return bytes.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof ConstantAggregate that && hash == that.hash && type.equals(that.type)
        && elements.equals(that.elements));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
