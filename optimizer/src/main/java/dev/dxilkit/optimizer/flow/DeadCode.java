package dev.dxilkit.optimizer.flow;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.analysis.PostDominators;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
  private final SideTable<List<Instruction>> waveOps = new SideTable<>(0);
  /** The instructions that were not yet known to be needed when the walk came by. */
  private final List<Instruction> doubtful = new ArrayList<>();
  private final boolean[] passed;
  private final List<Instruction> pending = new ArrayList<>();
  private final @Nullable PostDominators postDominators;

  private DeadCode(Body body) {
    this.body = body;
    this.needed = new boolean[body.function().valueIdLimit()];
    this.passed = new boolean[needed.length];
    this.neededBlocks = new boolean[body.function().blockIdLimit()];
    this.postDominators = body.branches() ? new PostDominators(body.flow()) : null;
  }

  /** Removes dead instructions and branches, and tells whether any branch went. */
  public static boolean remove(Body body) {
    return new DeadCode(body).run();
  }

  /** Walks once and backwards, so that most instructions are known to be needed by the time they are reached. */
  private boolean run() {
    for (BasicBlock block = body.function().lastBlock(); block != null; block = block.previous()) {
      for (Instruction each = block.last(); each != null; each = each.previous()) {
        if (needed[each.id()] || isNeededItself(each)) {
          needed[each.id()] = true;
          follow(each);
        } else {
          passed[each.id()] = true;
          doubtful.add(each);
        }
      }
    }
    while (!pending.isEmpty()) {
      follow(pending.removeLast());
    }
    for (int i = 0; i < doubtful.size(); i++) {
      Instruction instruction = doubtful.get(i);
      if (!needed[instruction.id()] && !instruction.opcode().isTerminator()) {
        instruction.erase();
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
        yield effect == Effect.WRITE || (effect == Effect.UNIQUE && isKeptWaveOp(instruction));
      }
    };
  }

  private boolean isKeptWaveOp(Instruction instruction) {
    if (!(body.effects().op(instruction) instanceof DxilOp op && OpGroups.isWave(op))) {
      return false;
    }
    List<Instruction> waiting = Objects.requireNonNullElse(waveOps.get(instruction.block()), new ArrayList<>());
    waiting.add(instruction);
    waveOps.set(instruction.block(), waiting);
    return neededBlocks[instruction.block().id()];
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
      if (passed[instruction.id()]) {
        pending.add(instruction);
      }
    }
  }

  private void follow(Instruction instruction) {
    if (!neededBlocks[instruction.block().id()]) {
      needBlock(instruction.block());
    }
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
    } else if (postDominators != null && instruction.opcode() == Opcode.CALL
        && body.effects().of(instruction) == Effect.UNIQUE) {
      needIterations(instruction.block());
    }
  }

  /** Which lanes share a wave op depends on the iteration that each reaches it in, even if all do reach it. */
  private void needIterations(BasicBlock block) {
    for (Loop loop = body.loopOf(block); loop != null; loop = loop.parent()) {
      for (BasicBlock latch : loop.header().predecessors()) {
        if (loop.contains(latch)) {
          need(latch.terminator());
        }
      }
    }
  }

  private void needBlock(BasicBlock block) {
    neededBlocks[block.id()] = true;
    List<BasicBlock> deciders = postDominators == null ? List.of() : postDominators.deciders(block);
    for (int i = 0; i < deciders.size(); i++) {
      need(deciders.get(i).terminator());
    }
    if (waveOps.get(block) instanceof List<Instruction> waiting) {
      for (Instruction op : waiting) {
        need(op);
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
        } else if (use.user().opcode().derivesPointer()) {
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
