package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A metadata string, held as a byte string. */
public record MdString(String value) implements Metadata {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MdString that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }
}
