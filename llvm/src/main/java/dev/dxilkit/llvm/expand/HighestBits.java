package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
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
public final class HighestBits {
  private HighestBits() {}

  /** Rewrites a module if clang 21 made it. This must come before expansions make calls of their own. */
  public static void countFromLowest(Unit unit) {
    for (MdNode producer : unit.module().namedMetadata("llvm.ident")) {
      if (producer.string(0) instanceof String name && name.contains("clang version 21.")) {
        invert(unit, Intrinsic.DX_FIRSTBITUHIGH);
        invert(unit, Intrinsic.DX_FIRSTBITSHIGH);
        return;
      }
    }
  }

  private static void invert(Unit unit, Intrinsic intrinsic) {
    Emitter emit = new Emitter(unit.builder());
    for (Instruction call : Intrinsics.callsOf(unit.module(), intrinsic)) {
      List<Use> uses = call.uses();
      emit.builder.after(call);
      Value inverted = emit.op(Opcode.SUB, Emitter.integer(call, Emitter.width(call.operand(0)) - 1), call);
      Value position = emit.select(emit.is(Predicate.EQ, call, -1), call, inverted);
      for (Use use : uses) {
        use.set(position);
      }
    }
  }
}
