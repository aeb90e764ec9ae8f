package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A value as metadata: a constant, or, directly in a call's argument, a local value. It is no use of the value. */
public record MdValue(Value value) implements Metadata {
  public static MdValue i32(int number) {
    return new MdValue(Constants.i32(number));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MdValue that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }
}
