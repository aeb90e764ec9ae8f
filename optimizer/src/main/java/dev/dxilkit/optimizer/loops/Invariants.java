package dev.dxilkit.optimizer.loops;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.code.Loop;
import java.util.Objects;

/** Computes before a loop what each of its iterations would compute alike. */
public final class Invariants {
  private Invariants() {}

  /** Tells whether any instruction moved. */
  public static boolean hoist(Body body) {
    boolean moved = false;
    for (Loop loop : body.loops().reversed()) {
      BasicBlock before = loop.entering();
      BasicBlock latch = loop.latch();
      if (before == null || latch == null || !Objects.equals(body.loopOf(before), loop.parent())) {
        continue;
      }
      for (BasicBlock block : loop.blocks()) {
        if (loop.equals(body.loopOf(block)) && body.dominators().dominates(block, latch)) {
          boolean certain = block.equals(loop.header()) && Edges.onlySuccessor(before) != null;
          moved |= hoist(body.effects(), loop, block, before.terminator(), certain);
        }
      }
    }
    return moved;
  }

  /** Where it is not {@code certain} that the block would run, only plain arithmetic moves. */
  private static boolean hoist(Effects effects, Loop loop, BasicBlock block, Instruction place, boolean certain) {
    boolean moved = false;
    for (Instruction each : block) {
      if (each.opcode() != Opcode.PHI && isInvariant(each, loop)
          && (effects.of(each) == Effect.NONE || (certain && effects.of(each) == Effect.LOOKUP))) {
        place.block().insertBefore(each, place);
        moved = true;
      }
    }
    return moved;
  }

  private static boolean isInvariant(Instruction instruction, Loop loop) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (loop.defines(instruction.operand(i))) {
        return false;
      }
    }
    return true;
  }
}
