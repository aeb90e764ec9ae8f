package dev.dxilkit.llvm.legalize;

import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.expand.IntrinsicNames;
import dev.dxilkit.llvm.unit.Unit;

/** Replaces integer intrinsics on {@code i1}, for which DXIL has no ops, by logic. As a signed number, true is -1. */
public final class BooleanIntrinsics {
  private BooleanIntrinsics() {}

  /** Replaces the calls on scalars. */
  public static void replace(Unit unit) {
    for (Function function : unit.module().functions()) {
      String base = function.valueType().result().isInt(1) ? IntrinsicNames.base(function) : null;
      Opcode opcode = switch (String.valueOf(base)) {
        case "llvm.umax", "llvm.smin" -> Opcode.OR;
        // A function of one bit is given that bit twice.
        case "llvm.umin", "llvm.smax", "llvm.ctpop", "llvm.bitreverse" -> Opcode.AND;
        default -> null;
      };
      if (opcode != null) {
        replace(unit.builder(), function, opcode);
      }
    }
  }

  private static void replace(IrBuilder builder, Function function, Opcode opcode) {
    for (Instruction call : function.users()) {
      Value[] bits = function.equals(call.calledFunction()) ? call.arguments() : new Value[0];
      if (bits.length > 0 && bits[0].type().isInt(1) && bits[bits.length - 1].type().isInt(1)) {
        call.replaceWith(builder.before(call).binary(opcode, bits[0], bits[bits.length - 1]));
      }
    }
  }
}
