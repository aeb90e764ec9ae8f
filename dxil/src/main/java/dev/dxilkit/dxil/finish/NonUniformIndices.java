package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.parts.Mentions;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows what {@code NonUniformResourceIndex} marks, through arithmetic and memory, to the handles that it picks. */
public final class NonUniformIndices {
  private final Set<Instruction> reached = new HashSet<>();
  /** Whether a marked value was stored outside the locals, from where any load may bring it back. */
  private boolean escaped;

  /** Takes the calls that mark a value, and replaces each by that value. */
  public NonUniformIndices(List<Instruction> marks) {
    List<Instruction> pending = new ArrayList<>(marks);
    while (!pending.isEmpty()) {
      for (Use use = pending.removeLast().firstUse(); use != null; use = use.next()) {
        Instruction user = use.user();
        if (user.opcode() == Opcode.STORE) {
          if (Mentions.baseOf(user.pointer()) instanceof Instruction local && local.opcode() == Opcode.ALLOCA) {
            user = local;
          } else {
            escaped |= use.index() == 0;
          }
        }
        if (reached.add(user) && passesOn(user)) {
          pending.add(user);
        }
      }
    }
    for (Instruction mark : marks) {
      mark.replaceWith(mark.operand(0));
    }
  }

  /** What is loaded through a handle is a new value. */
  private static boolean passesOn(Instruction user) {
    return !(user.type() instanceof TargetType || user.type().equals(Draft.HANDLE_TYPE)
        || (OpCall.of(user) instanceof OpCall call && call.is(DxilOp.WAVE_READ_LANE_FIRST)));
  }

  /** Whether the index of a call that makes a handle may differ between the lanes of a wave. */
  public boolean isNonUniform(Instruction call, Value index) {
    return !(index instanceof Constant) && (escaped || reached.contains(call));
  }
}
