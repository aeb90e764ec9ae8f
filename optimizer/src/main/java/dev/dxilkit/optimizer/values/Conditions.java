package dev.dxilkit.optimizer.values;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Edges;
import org.jspecify.annotations.Nullable;

/** The constants that values are known to equal in the blocks behind a branch. */
final class Conditions {
  /** How far the parts of a condition are followed. */
  private static final int DEPTH = 4;

  private final Dominators dominators;
  private final SideTable<Fact> facts = new SideTable<>(0);
  private boolean empty = true;

  private record Fact(ConstantInt value, BasicBlock from) {}

  Conditions(Dominators dominators) {
    this.dominators = dominators;
  }

  /** Learns what it means that a block runs. Blocks must come in pre-order of the dominator tree. */
  void enter(BasicBlock block) {
    if (Edges.onlyPredecessor(block) instanceof BasicBlock from && Edges.isTwoWay(from.terminator())) {
      Instruction branch = from.terminator();
      learn(branch.operand(0), Constants.i1(branch.operand(1).equals(block)), block, DEPTH);
    }
  }

  private void learn(Value value, ConstantInt constant, BasicBlock block, int depth) {
    if (depth == 0 || !(value instanceof Instruction instruction) || valueIn(instruction, block) != null) {
      return;
    }
    empty = false;
    facts.set(instruction, new Fact(constant, block));
    if (!value.type().isInt(1)) {
      return;
    }
    if (instruction.opcode() == (constant.isZero() ? Opcode.OR : Opcode.AND)) {
      learn(instruction.operand(0), constant, block, depth - 1);
      learn(instruction.operand(1), constant, block, depth - 1);
    } else if (instruction.opcode() == Opcode.ICMP && instruction.operand(1) instanceof ConstantInt other
        && instruction.predicate() == (constant.isZero() ? Predicate.NE : Predicate.EQ)) {
      learn(instruction.operand(0), other, block, depth - 1);
    }
  }

  /** Whether nothing is known yet. */
  boolean isEmpty() {
    return empty;
  }

  /** What a value equals in a block, or null. */
  @Nullable
  ConstantInt valueIn(Instruction value, BasicBlock block) {
    Fact fact = facts.get(value);
    return fact != null && dominators.dominates(fact.from, block) ? fact.value : null;
  }
}
