package dev.dxilkit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pointer: typed as in LLVM 3.7, or opaque, with a null pointee, as in modern LLVM. */
public record PointerType(@Nullable Type pointee, int addressSpace) implements Type {
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof PointerType that && addressSpace == that.addressSpace
        && Objects.equals(pointee, that.pointee));
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(pointee) * 31 + addressSpace + 1009;
  }

  @Override
  public String toString() {
    String space = addressSpace == 0 ? "" : " addrspace(" + addressSpace + ")";
    return pointee == null ? "ptr" + space : pointee + space + "*";
  }
}
