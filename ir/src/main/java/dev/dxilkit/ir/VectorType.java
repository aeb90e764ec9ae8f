package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A vector of integers, floats or pointers. */
public record VectorType(Type element, int length) implements Type {
  @Override
  public Type scalar() {
    return element;
  }

  @Override
  public int lanes() {
    return length;
  }

  @Override
  public int bits() {
    return element.bits() * length;
  }

  @Override
  public long memberCount() {
    return length;
  }

  @Override
  public Type member(int index) {
    return element;
  }

  @Override
  public Type withScalar(Type scalar) {
    return scalar.equals(element) ? this : new VectorType(scalar, length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof VectorType that && length == that.length && element.equals(that.element));
  }

  @Override
  public int hashCode() {
    return element.hashCode() * 131 + length;
  }

  @Override
  public String toString() {
    return "<" + length + " x " + element + ">";
  }
}
