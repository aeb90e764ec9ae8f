package dev.dxilkit.llvm.unit;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.TypePattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes intrinsics' names apart. Only the base is trusted, because hand-written IR often has the wrong suffixes. */
public final class IntrinsicNames {
  private IntrinsicNames() {}

  /** Gives each built-in intrinsic that a module declares its id, and refuses a call that fits no signature of it. */
  static void resolve(IrModule module, OpTable table) {
    for (Function function : module.functions()) {
      Intrinsic intrinsic = function.isDeclaration() && function.isIntrinsic() ? find(function, table) : null;
      if (intrinsic != null) {
        function.setIntrinsicNumber(intrinsic.ordinal());
        Signatures.checkCalls(module, function, intrinsic.declaration());
      }
    }
  }

  private static @Nullable Intrinsic find(Function function, OpTable table) {
    String base = base(function);
    Intrinsic exact = Intrinsic.named(base);
    if (exact != null || table.byIntrinsic(base) != null) {
      return exact;
    }
    // A handle's type is spelled with dots and with its struct's name, and by hand with anything at all.
    for (int dot = base.lastIndexOf('.'); dot > 0; dot = base.lastIndexOf('.', dot - 1)) {
      Intrinsic shorter = Intrinsic.named(base.substring(0, dot));
      if (shorter != null) {
        return hasHandle(shorter) ? shorter : null;
      }
    }
    return null;
  }

  private static boolean hasHandle(Intrinsic intrinsic) {
    IntrinsicDeclaration.Signature signature = intrinsic.declaration().signatures().getFirst();
    List<TypePattern> types = new ArrayList<>(signature.results());
    types.addAll(signature.parameters());
    for (TypePattern type : types) {
      if (type.element() == TypePattern.Element.HANDLE) {
        return true;
      }
    }
    return false;
  }

  /** The name of an intrinsic without its type suffixes, such as {@code llvm.sin}. */
  public static String base(Function function) {
    if (Intrinsics.of(function) instanceof Intrinsic known) {
      return known.toString();
    }
    String name = function.name();
    for (int dot = name.indexOf('.', name.indexOf('.') + 1); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      if (isSuffix(name, dot + 1)) {
        return name.substring(0, dot);
      }
    }
    return name;
  }

  /** Whether a type starts here, as {@code v4f32} does, or the number that sets a second declaration apart. */
  private static boolean isSuffix(String name, int start) {
    if (name.startsWith("tdx.", start) || name.startsWith("s_", start) || name.startsWith("sl_", start)) {
      return true;
    }
    boolean digit = false;
    for (int i = start; i < name.length() && name.charAt(i) != '.'; i++) {
      digit = Character.isDigit(name.charAt(i));
      if (!digit && "avifp".indexOf(name.charAt(i)) < 0) {
        return false;
      }
    }
    return digit;
  }
}
