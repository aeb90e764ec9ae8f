package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** {@code undef}, or modern LLVM's {@code poison}. */
public record ConstantUndef(Type type, boolean poison) implements Constant {
  @Override
  public Constant element(int index) {
    return new ConstantUndef(type.member(index), poison);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstantUndef that && poison == that.poison && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return type.hashCode() * 79 + (poison ? 1 : 2);
  }
}
