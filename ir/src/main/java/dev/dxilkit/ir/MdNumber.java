package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A plain number in a debug-information node. It never appears in a tuple. */
public record MdNumber(long value) implements Metadata {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MdNumber that && value == that.value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }
}
