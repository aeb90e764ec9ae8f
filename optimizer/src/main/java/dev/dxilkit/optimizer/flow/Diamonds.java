package dev.dxilkit.optimizer.flow;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.fold.Identities;

/** Replaces a branch over a little arithmetic by selects, unless the source says how it wants that branch. */
final class Diamonds {
  /** The most instructions that come to run without need. The branches that go are worth about as many. */
  private static final int MOST_SPECULATED = 4;

  private final Effects effects;
  private final IrBuilder builder;

  Diamonds(Body body) {
    this.effects = body.effects();
    this.builder = body.builder();
  }

  /** Ends {@code head} in a jump if its branch is such a one, and tells whether it was. */
  boolean flatten(BasicBlock head) {
    Instruction branch = head.terminator();
    if (!Edges.isTwoWay(branch) || !branch.attachments().isEmpty()
        || (branch.operand(0) instanceof Instruction condition && effects.of(condition) == Effect.UNIQUE)) {
      return false;
    }
    BasicBlock left = (BasicBlock) branch.operand(1);
    BasicBlock right = (BasicBlock) branch.operand(2);
    BasicBlock afterLeft = after(left);
    BasicBlock afterRight = after(right);
    BasicBlock merge = afterLeft.equals(afterRight) || afterLeft.equals(right) ? afterLeft : left;
    if (!merge.equals(right) && !merge.equals(afterRight)) {
      return false;
    }
    BasicBlock ifTrue = left.equals(merge) ? head : left;
    BasicBlock ifFalse = right.equals(merge) ? head : right;
    if (cost(ifTrue, head) + cost(ifFalse, head) > MOST_SPECULATED || !canSelect(merge, ifTrue, ifFalse)) {
      return false;
    }
    hoist(ifTrue, branch);
    hoist(ifFalse, branch);
    builder.before(branch);
    for (Instruction phi = Edges.firstPhi(merge); phi != null; phi = Edges.nextPhi(phi)) {
      Value a = Edges.incoming(phi, ifTrue);
      Value b = Edges.incoming(phi, ifFalse);
      Value same = Identities.select(branch.operand(0), a, b);
      phi.removeIncoming(phi.incomingIndex(ifTrue));
      phi.removeIncoming(phi.incomingIndex(ifFalse));
      phi.addIncoming(same != null ? same : builder.select(branch.operand(0), a, b), head);
    }
    builder.branch(merge);
    branch.erase();
    eraseArm(ifTrue, head);
    eraseArm(ifFalse, head);
    return true;
  }

  /** Where an arm leads; a block that is no arm stands for itself. */
  private static BasicBlock after(BasicBlock block) {
    return block.hasOneUse() && Edges.onlySuccessor(block) instanceof BasicBlock next
        && block.terminator().attachments().isEmpty() ? next : block;
  }

  private int cost(BasicBlock arm, BasicBlock head) {
    int cost = 0;
    for (Instruction each = arm.equals(head) ? null : arm.terminator().previous(); each != null; each =
        each.previous()) {
      if (++cost > MOST_SPECULATED || each.opcode() == Opcode.PHI || effects.of(each) != Effect.NONE) {
        return MOST_SPECULATED + 1;
      }
    }
    return cost;
  }

  private static boolean canSelect(BasicBlock merge, BasicBlock ifTrue, BasicBlock ifFalse) {
    // Where other edges keep the phis, each select is one instruction more.
    int spare = Edges.firstPhi(merge) instanceof Instruction first && first.operandCount() > 2 ? 1 : Integer.MAX_VALUE;
    for (Instruction phi = Edges.firstPhi(merge); phi != null; phi = Edges.nextPhi(phi)) {
      if (!Edges.incoming(phi, ifTrue).equals(Edges.incoming(phi, ifFalse))
          && (phi.type().bits() == 0 || --spare < 0)) {
        return false;
      }
    }
    return true;
  }

  private static void hoist(BasicBlock arm, Instruction branch) {
    while (!arm.equals(branch.block()) && arm.first() instanceof Instruction moved && moved.next() != null) {
      branch.block().insertBefore(moved, branch);
    }
  }

  private static void eraseArm(BasicBlock arm, BasicBlock head) {
    if (!arm.equals(head)) {
      arm.erase();
    }
  }
}
