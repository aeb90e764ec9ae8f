package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** An array of a fixed length, which may be 0. */
public record ArrayType(Type element, long length) implements Type {
  @Override
  public long memberCount() {
    return length;
  }

  @Override
  public Type member(int index) {
    return element;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof ArrayType that && length == that.length && element.equals(that.element));
  }

  @Override
  public int hashCode() {
    return element.hashCode() * 257 + (int) length;
  }

  @Override
  public String toString() {
    return "[" + length + " x " + element + "]";
  }
}
