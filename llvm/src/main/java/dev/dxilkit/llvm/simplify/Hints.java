package dev.dxilkit.llvm.simplify;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;

/** Removes what only speaks to an optimizer or a debugger. */
public final class Hints {
  private Hints() {}

  public static void remove(Unit unit) {
    for (Instruction marker : Intrinsics.callsOf(unit.module(), Intrinsic.LIFETIME_START, Intrinsic.LIFETIME_END,
        Intrinsic.ASSUME, Intrinsic.EXPERIMENTAL_NOALIAS_SCOPE_DECL, Intrinsic.INVARIANT_START, Intrinsic.INVARIANT_END,
        Intrinsic.DONOTHING, Intrinsic.SIDEEFFECT, Intrinsic.FAKE_USE)) {
      marker.replaceWith(Constants.poison(marker.type()));
    }
    for (Instruction identity : Intrinsics.callsOf(unit.module(), Intrinsic.EXPECT, Intrinsic.EXPECT_WITH_PROBABILITY,
        Intrinsic.SSA_COPY, Intrinsic.ARITHMETIC_FENCE, Intrinsic.THREADLOCAL_ADDRESS)) {
      identity.replaceWith(identity.operand(0));
    }
  }
}
