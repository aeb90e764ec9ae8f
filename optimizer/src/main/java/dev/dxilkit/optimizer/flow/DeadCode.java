package dev.dxilkit.optimizer.flow;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.analysis.PostDominators;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Loop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only what an effect depends on. A store to a local counts once something reads that local, and a branch once it
 * decides whether something runs, so whole loops and conditions go with their last result.
 */
public final class DeadCode {
  private final Body body;
  private final boolean[] needed;
  private final boolean[] neededBlocks;
  /** DXC keeps an unused wave op, and with it the resources that it reads, wherever it keeps the block. */
  private final boolean[] hasWaveOps;
  private final Set<Loop> loopsWithWaveOps = new HashSet<>();
  private final List<Instruction> pending = new ArrayList<>();
  private final @Nullable PostDominators postDominators;

  private DeadCode(Body body, boolean branchesToo) {
    this.body = body;
    this.needed = new boolean[body.function().valueIdLimit()];
    this.neededBlocks = new boolean[body.function().blockIdLimit()];
    this.hasWaveOps = new boolean[neededBlocks.length];
    this.postDominators = branchesToo && body.branches() ? new PostDominators(body.flow()) : null;
  }

  /** Removes dead instructions, and leaves the edges as they are. */
  public static void removeValues(Body body) {
    new DeadCode(body, false).run();
  }

  /** Removes dead instructions and branches, and tells whether any branch went. */
  public static boolean remove(Body body) {
    return new DeadCode(body, true).run();
  }

  private boolean run() {
    Function function = body.function();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        if (isNeededItself(instruction)) {
          need(instruction);
        }
      }
    }
    while (!pending.isEmpty()) {
      follow(pending.removeLast());
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.terminator().previous(); instruction != null;) {
        Instruction previous = instruction.previous();
        if (!needed[instruction.id()]) {
          instruction.erase();
        }
        instruction = previous;
      }
    }
    return postDominators != null && skipDeadBranches(postDominators);
  }

  private boolean isNeededItself(Instruction instruction) {
    return switch (instruction.opcode()) {
      case BR, SWITCH -> postDominators == null || !canSkip(instruction, postDominators);
      case STORE -> !(Addresses.root(instruction.pointer()) instanceof Instruction root
          && root.opcode() == Opcode.ALLOCA);
      default -> {
        Effect effect = body.effects().of(instruction);
        hasWaveOps[instruction.block().id()] |= effect == Effect.UNIQUE && isWaveOp(instruction);
        yield effect == Effect.WRITE;
      }
    };
  }

  private boolean isWaveOp(Instruction instruction) {
    return body.effects().op(instruction) instanceof DxilOp op && OpGroups.isWave(op);
  }

  private static boolean canSkip(Instruction branch, PostDominators tree) {
    for (int i = 0; i < branch.operandCount(); i++) {
      if (branch.operand(i) instanceof BasicBlock target && !tree.reachesExit(target)) {
        return false;
      }
    }
    return tree.parent(branch.block()) != null;
  }

  private void need(Instruction instruction) {
    if (!needed[instruction.id()]) {
      needed[instruction.id()] = true;
      pending.add(instruction);
    }
  }

  private void follow(Instruction instruction) {
    needBlock(instruction.block());
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (instruction.operand(i) instanceof Instruction operand) {
        need(operand);
      }
      if (instruction.opcode() == Opcode.PHI) {
        need(instruction.incomingBlock(i).terminator());
      }
    }
    if (instruction.opcode() == Opcode.ALLOCA) {
      needStoresTo(instruction);
    }
  }

  private void needBlock(BasicBlock block) {
    if (neededBlocks[block.id()]) {
      return;
    }
    neededBlocks[block.id()] = true;
    List<BasicBlock> deciders = postDominators == null ? List.of() : postDominators.deciders(block);
    for (int i = 0; i < deciders.size(); i++) {
      need(deciders.get(i).terminator());
    }
    for (Instruction each = hasWaveOps[block.id()] ? block.first() : null; each != null; each = each.next()) {
      if (isWaveOp(each) && body.effects().of(each) == Effect.UNIQUE) {
        need(each);
      }
    }
    if (hasWaveOps[block.id()] && postDominators != null) {
      needRounds(block);
    }
  }

  /** The branches of a loop decide in which round each lane comes to a wave op, even if every lane comes once. */
  private void needRounds(BasicBlock block) {
    for (Loop loop = body.loopOf(block); loop != null && loopsWithWaveOps.add(loop); loop = loop.parent()) {
      for (BasicBlock inside : loop.blocks()) {
        need(inside.terminator());
      }
    }
  }

  private void needStoresTo(Instruction local) {
    List<Instruction> pointers = new ArrayList<>();
    pointers.add(local);
    while (!pointers.isEmpty()) {
      for (Use use = pointers.removeLast().firstUse(); use != null; use = use.next()) {
        if (use.user().opcode() == Opcode.STORE) {
          need(use.user());
        } else if (Addresses.derives(use.user().opcode())) {
          pointers.add(use.user());
        }
      }
    }
  }

  private boolean skipDeadBranches(PostDominators tree) {
    boolean changed = false;
    for (BasicBlock block = body.function().firstBlock(); block != null; block = block.next()) {
      Instruction end = block.terminator();
      if (end.operandCount() > 1 && !needed[end.id()]) {
        Edges.jump(block, Objects.requireNonNull(tree.parent(block)));
        changed = true;
      }
    }
    if (changed) {
      body.edgesChanged();
      body.flow();
    }
    return changed;
  }
}
