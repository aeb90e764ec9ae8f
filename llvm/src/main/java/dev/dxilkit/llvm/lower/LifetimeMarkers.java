package dev.dxilkit.llvm.lower;

import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;

/** Replaces lifetime markers, which shader models before 6.6 lack, by stores that end the old content's life. */
public final class LifetimeMarkers {
  private LifetimeMarkers() {}

  /** The stores write {@code undef}, or zeros for validators before 1.6, which refuse that. */
  public static void lower(Unit unit) {
    if (unit.target().hasModel(6)) {
      return;
    }
    ValidatorVersion validator = ValidatorVersion.declaredIn(unit.module());
    boolean undefAllowed = validator != null && validator.atLeast(1, 6);
    IrBuilder builder = unit.builder();
    for (Function function : unit.module().functions()) {
      if (Intrinsics.of(function) != Intrinsic.LIFETIME_START && Intrinsics.of(function) != Intrinsic.LIFETIME_END) {
        continue;
      }
      for (Instruction call : function.users()) {
        // LLVM 21 passes a size before the pointer, and LLVM 22 does not.
        if (call.operand(call.argumentCount() - 1) instanceof Instruction object && object.opcode() == Opcode.ALLOCA) {
          Type type = object.sourceType();
          builder.before(call).store(undefAllowed ? Constants.undef(type) : Constants.zero(type), object,
              object.alignment());
        }
        call.erase();
      }
      if (!function.hasUses()) {
        unit.module().remove(function);
      }
    }
  }
}
