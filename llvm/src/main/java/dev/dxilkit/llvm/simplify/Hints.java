package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;

/** Removes what only speaks to an optimizer or a debugger. */
public final class Hints {
  private static final List<String> MARKERS = List.of("llvm.lifetime", "llvm.assume", "llvm.dbg",
      "llvm.experimental.noalias.scope.decl", "llvm.invariant", "llvm.donothing", "llvm.sideeffect",
      "llvm.fake.use");
  /** Each of these gives its first argument. */
  private static final List<String> IDENTITIES = List.of("llvm.expect", "llvm.ssa.copy", "llvm.arithmetic.fence",
      "llvm.threadlocal.address");

  private Hints() {}

  public static void remove(Unit unit) {
    for (Function function : unit.module().functions()) {
      boolean marker = isAnyOf(function, MARKERS);
      if (!marker && !isAnyOf(function, IDENTITIES)) {
        continue;
      }
      for (Instruction call : function.users()) {
        if (function.equals(call.calledFunction())) {
          boolean identity = !marker && call.argumentCount() > 0 && call.operand(0).type().equals(call.type());
          call.replaceWith(identity ? call.operand(0) : Constants.poison(call.type()));
        }
      }
    }
  }

  private static boolean isAnyOf(Function function, List<String> names) {
    for (String name : names) {
      if (Intrinsics.is(function, name)) {
        return true;
      }
    }
    return false;
  }
}
