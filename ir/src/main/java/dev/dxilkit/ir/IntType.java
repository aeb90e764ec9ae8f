package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** An integer type of any width. */
public record IntType(int bits) implements Type {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntType that && bits == that.bits;
  }

  @Override
  public int hashCode() {
    return bits;
  }

  @Override
  public String toString() {
    return bits == Integer.SIZE ? "i32" : "i" + bits;
  }
}
