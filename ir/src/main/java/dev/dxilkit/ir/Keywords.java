package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** Finds the constant of an enum whose {@code toString} is a keyword of LLVM's text. */
final class Keywords {
  private Keywords() {}

  static <E extends Enum<E>> @Nullable E find(E[] constants, String keyword) {
    for (E constant : constants) {
      if (constant.toString().equals(keyword)) {
        return constant;
      }
    }
    return null;
  }
}
