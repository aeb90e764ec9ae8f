package dev.dxilkit.llvm.expand;

import dev.dxilkit.ir.Function;
import org.jspecify.annotations.Nullable;

/** Takes intrinsics' names apart. Only the base is trusted, because hand-written IR often has the wrong suffixes. */
public final class IntrinsicNames {
  private IntrinsicNames() {}

  /** The name of a declared intrinsic without its type suffixes, such as {@code llvm.sin}; null for other functions. */
  public static @Nullable String base(Function function) {
    String name = function.name();
    if (!function.isDeclaration() || !name.startsWith("llvm.")) {
      return null;
    }
    int end = name.length();
    for (int dot = name.lastIndexOf('.'); dot > "llvm".length(); dot = name.lastIndexOf('.', dot - 1)) {
      if (!isSuffix(name, dot + 1, end)) {
        break;
      }
      end = dot;
    }
    return name.substring(0, end);
  }

  /** Whether a part is a type, as {@code v4f32}, or the number that sets a second declaration apart. */
  private static boolean isSuffix(String name, int start, int end) {
    boolean digit = false;
    for (int i = start; i < end; i++) {
      digit = Character.isDigit(name.charAt(i));
      if (!digit && "vifp".indexOf(name.charAt(i)) < 0) {
        return false;
      }
    }
    return digit;
  }

  /** Whether a generic or expandable intrinsic works on each lane of its vectors by itself. */
  public static boolean isLanewise(String base) {
    Intrinsic intrinsic = Intrinsic.named(base);
    return intrinsic != null && intrinsic.isLanewise();
  }
}
