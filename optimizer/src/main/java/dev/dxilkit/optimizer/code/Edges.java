package dev.dxilkit.optimizer.code;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Reads and changes the edges between blocks, and keeps the phis in step. */
public final class Edges {
  /** The kind of attachment that holds {@code [branch]} or {@code [flatten]}. */
  public static final String BRANCH_HINT = "dx.controlflow.hints";
  /** The kind of attachment on a loop's back edge that holds {@code [loop]} or {@code [unroll]}. */
  public static final String LOOP_HINT = "llvm.loop";

  private Edges() {}

  /** A block's first instruction if that is a phi, or null. */
  public static @Nullable Instruction firstPhi(BasicBlock block) {
    return ifPhi(block.first());
  }

  /** The phi after this one, or null. */
  public static @Nullable Instruction nextPhi(Instruction phi) {
    return ifPhi(phi.next());
  }

  private static @Nullable Instruction ifPhi(@Nullable Instruction instruction) {
    return instruction != null && instruction.opcode() == Opcode.PHI ? instruction : null;
  }

  /** The value that a phi takes along an edge that exists. */
  public static Value incoming(Instruction phi, BasicBlock from) {
    return phi.operand(phi.incomingIndex(from));
  }

  /** Where a use needs its value: for a phi, at the end of the block that the value comes from. */
  public static BasicBlock blockOf(Use use) {
    Instruction user = use.user();
    return user.opcode() == Opcode.PHI ? user.incomingBlock(use.index()) : user.block();
  }

  /** Where the only edge to a block comes from; null if it has none or several. */
  public static @Nullable BasicBlock onlyPredecessor(BasicBlock block) {
    return block.firstUse() instanceof Use edge && edge.next() == null ? edge.user().block() : null;
  }

  /** The target of a block that ends in an unconditional branch, or null. */
  public static @Nullable BasicBlock onlySuccessor(BasicBlock block) {
    Instruction end = block.terminator();
    return end.opcode() == Opcode.BR && end.operandCount() == 1 ? (BasicBlock) end.operand(0) : null;
  }

  /** Whether an instruction is a branch with a condition and two targets. */
  public static boolean isTwoWay(Instruction instruction) {
    return instruction.opcode() == Opcode.BR && instruction.operandCount() == 3;
  }

  /** Takes the entry for one edge out of each phi of its target. */
  public static void dropEntries(BasicBlock from, BasicBlock to) {
    for (Instruction phi = firstPhi(to); phi != null; phi = nextPhi(phi)) {
      phi.removeIncoming(phi.incomingIndex(from));
    }
  }

  /** Ends a block in a branch to {@code target}, which must be one of its targets already or have no phis. */
  public static void jump(BasicBlock block, BasicBlock target) {
    Instruction old = block.terminator();
    boolean kept = false;
    for (int i = 0; i < old.operandCount(); i++) {
      if (old.operand(i) instanceof BasicBlock successor) {
        if (!kept && successor.equals(target)) {
          kept = true;
        } else {
          dropEntries(block, successor);
        }
      }
    }
    Instruction branch = old.opcode() == Opcode.BR ? old.copyWith(Types.VOID, target)
        : new Instruction(Opcode.BR, Types.VOID, target);
    branch.setOffset(old.offset());
    branch.setAttachments(old.attachments().without(BRANCH_HINT));
    old.erase();
    block.append(branch);
  }

  /** The target that a branch or switch takes when its condition has a value. */
  public static BasicBlock taken(Instruction branch, ConstantInt condition) {
    if (branch.opcode() == Opcode.BR) {
      return (BasicBlock) branch.operand(condition.isZero() ? 2 : 1);
    }
    for (int i = 2; i < branch.operandCount(); i += 2) {
      if (branch.operand(i).equals(condition)) {
        return (BasicBlock) branch.operand(i + 1);
      }
    }
    return (BasicBlock) branch.operand(1);
  }

  /** Erases a block that never runs, with its entries in the phis of the blocks that are left. */
  public static void eraseBlock(BasicBlock block) {
    Instruction end = block.terminator();
    for (int i = 0; i < end.operandCount(); i++) {
      if (end.operand(i) instanceof BasicBlock successor) {
        dropEntries(block, successor);
      }
    }
    block.erase();
  }
}
