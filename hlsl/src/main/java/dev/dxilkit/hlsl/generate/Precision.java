package dev.dxilkit.hlsl.generate;

import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Spreads {@code precise} from some values to all that feeds them: operands, stores, and the branches before phis. */
final class Precision {
  private final Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Value> pending;

  private Precision(List<Value> roots) {
    pending = roots;
  }

  /** Empties the list. */
  static void spread(List<Value> roots) {
    if (!roots.isEmpty()) {
      new Precision(roots).run();
    }
  }

  private void run() {
    MdNode mark = MdNode.tuple(new MdValue(Constants.i32(1)));
    while (!pending.isEmpty()) {
      Value value = pending.removeLast();
      if (!(value instanceof TrackedValue tracked) || value instanceof Function || !seen.add(value)) {
        continue;
      }
      if (value instanceof BasicBlock block) {
        addDecidingCondition(block);
      } else if (value.type() instanceof PointerType) {
        pending.addAll(tracked.users());
      }
      if (value instanceof Instruction instruction) {
        instruction.setFlags(instruction.flags() & ~Flags.FAST);
        if (instruction.opcode() == Opcode.CALL && computesWithFloats(instruction)) {
          instruction.setAttachments(instruction.attachments().with("dx.precise", mark));
        }
        for (int i = 0; i < instruction.operandCount(); i++) {
          pending.add(instruction.opcode() == Opcode.PHI ? instruction.incomingBlock(i) : instruction);
          pending.add(instruction.operand(i));
        }
      }
    }
  }

  /** Walks back from a block to the nearest branch that chose it. */
  private void addDecidingCondition(BasicBlock block) {
    Instruction last = block.last();
    if (last != null && last.operandCount() > 1) {
      pending.add(last.operand(0));
    } else {
      pending.addAll(block.predecessors());
    }
  }

  private static boolean computesWithFloats(Instruction call) {
    boolean found = call.type() instanceof FloatType;
    for (int i = 0; i < call.argumentCount(); i++) {
      found |= call.operand(i).type() instanceof FloatType;
    }
    return found && !call.type().isVoid() && OpCall.opcodeOf(call) != null;
  }
}
