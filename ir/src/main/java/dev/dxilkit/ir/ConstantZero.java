package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** {@code null} or {@code zeroinitializer}. Never of an integer or float type: see {@link Constants#zero}. */
public record ConstantZero(Type type) implements Constant {
  @Override
  public boolean isZero() {
    return true;
  }

  @Override
  public Constant element(int index) {
    return Constants.zero(type.member(index));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstantZero that && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return type.hashCode() * 73;
  }
}
