package dev.dxilkit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant vector, array or struct. A string is an array of {@code i8}. See {@link Constants#aggregate}. */
public final class ConstantAggregate implements Constant {
  private final Type type;
  private final List<Constant> elements;
  /** 0 until it is asked for. */
  private int hash;

  /** The list must be immutable. */
  ConstantAggregate(Type type, List<Constant> elements) {
    this.type = type;
    this.elements = elements;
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
    return this == other || (other instanceof ConstantAggregate that && hashCode() == that.hashCode()
        && type.equals(that.type) && elements.equals(that.elements));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = elements.hashCode() | 1;
    }
    return hash;
  }
}
