package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/** An array. Its length is {@link #UNSIZED} where the brackets are empty and no initializer tells. */
public record ArrayOf(HlslType element, int length) implements HlslType {
  /** The length of an unbounded array of resources. */
  public static final int UNSIZED = -1;

  @Override
  public boolean isAggregate() {
    return true;
  }

  @Override
  public int partCount() {
    return Math.max(length, 0);
  }

  @Override
  public HlslType part(int index) {
    return element;
  }

  @Override
  public long leafCount() {
    return partCount() * element.leafCount();
  }

  @Override
  public boolean hasArray() {
    return true;
  }

  @Override
  public boolean hasObject() {
    return element.hasObject();
  }

  @Override
  public HlslType innermost() {
    return element.innermost();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArrayOf that && length == that.length && element.equals(that.element);
  }

  @Override
  public int hashCode() {
    return element.hashCode() * 31 + length;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(innermost().toString());
    for (HlslType type = this; type instanceof ArrayOf array; type = array.element) {
      text.append('[').append(array.length == UNSIZED ? "" : array.length).append(']');
    }
    return text.toString();
  }
}
