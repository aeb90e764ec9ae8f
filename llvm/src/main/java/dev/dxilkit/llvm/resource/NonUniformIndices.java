package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the values that depend on a {@code NonUniformResourceIndex}, and removes the calls that marked them. */
final class NonUniformIndices {
  private final Set<Instruction> marked = new HashSet<>();
  /** Whether a marked value was stored in a local or static, from which any load may bring it back. */
  private boolean stored;

  NonUniformIndices(Unit unit) {
    List<Instruction> calls = Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_NONUNIFORMINDEX);
    List<Instruction> pending = new ArrayList<>(calls);
    while (!pending.isEmpty()) {
      for (Use use = pending.removeLast().firstUse(); use != null; use = use.next()) {
        Instruction user = use.user();
        stored |= user.opcode() == Opcode.STORE;
        if (marked.add(user) && !(user.type() instanceof TargetType)) {
          pending.add(user);
        }
      }
    }
    for (Instruction call : calls) {
      call.replaceWith(call.operand(0));
    }
  }

  /** Whether the index of a binding call may differ between the lanes of a wave. */
  boolean isNonUniform(Instruction call) {
    Value flag = call.operand(Declaration.INDEX + 1);
    boolean flagged = flag.type().isInt(1) && !flag.equals(Constants.FALSE);
    return flagged || (!(call.operand(Declaration.INDEX) instanceof Constant) && (stored || marked.contains(call)));
  }
}
