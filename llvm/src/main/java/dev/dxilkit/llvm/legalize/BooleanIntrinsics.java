package dev.dxilkit.llvm.legalize;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;

/** Replaces integer intrinsics on {@code i1}, for which DXIL has no ops, by logic. As a signed number, true is -1. */
public final class BooleanIntrinsics {
  private BooleanIntrinsics() {}

  /** Replaces the calls on scalars. */
  public static void replace(Unit unit) {
    replace(unit, Opcode.OR, Intrinsic.UMAX, Intrinsic.SMIN);
    // A function of one bit is given that bit twice.
    replace(unit, Opcode.AND, Intrinsic.UMIN, Intrinsic.SMAX, Intrinsic.CTPOP, Intrinsic.BITREVERSE);
  }

  private static void replace(Unit unit, Opcode opcode, Intrinsic... intrinsics) {
    IrBuilder builder = unit.builder();
    for (Instruction call : Intrinsics.callsOf(unit.module(), intrinsics)) {
      if (call.type().isInt(1)) {
        call.replaceWith(builder.before(call).binary(opcode, call.operand(0), call.operand(call.argumentCount() - 1)));
      }
    }
  }
}
