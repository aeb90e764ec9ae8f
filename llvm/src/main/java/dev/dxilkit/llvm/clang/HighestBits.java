package dev.dxilkit.llvm.clang;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;

/**
 * Counts clang 21's searches for the highest bit from the lowest, as HLSL's {@code firstbithigh} does. The ops count
 * from the highest. LLVM 22's {@code hlsl.h} makes up for that, but that of 21 calls the bare intrinsics.
 */
final class HighestBits {
  private HighestBits() {}

  static void countFromLowest(Unit unit) {
    IrBuilder builder = unit.builder();
    for (Instruction call : Intrinsics.callsOf(unit.module(), Intrinsic.DX_FIRSTBITUHIGH, Intrinsic.DX_FIRSTBITSHIGH)) {
      List<Use> uses = call.uses();
      Value highest = Constants.integer(call.type(), call.operand(0).type().scalar().bits() - 1);
      Value inverted = builder.after(call).binary(Opcode.SUB, highest, call);
      Value position = builder.select(builder.compare(Predicate.EQ, call, -1), call, inverted);
      for (Use use : uses) {
        use.set(position);
      }
    }
  }
}
