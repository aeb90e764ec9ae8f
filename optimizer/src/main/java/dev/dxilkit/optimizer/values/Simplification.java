package dev.dxilkit.optimizer.values;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.algebra.Algebra;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Effects;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One walk down the dominator tree that folds each instruction, applies the rules of algebra to it, and replaces it by
 * an earlier one that computes the same. A branch on a constant becomes a jump at once, so the code behind its other
 * edge is never looked at.
 */
public final class Simplification {
  /** Rules make instructions, to which rules apply again. This bounds the work for one instruction of the input. */
  private static final int MOST_REWRITES = 24;

  private final Body body;
  private final Effects effects;
  private final Dominators dominators;
  private final Expressions expressions;
  private final MemoryState memory;
  private final Conditions conditions;
  private final @Nullable Algebra algebra;
  private final boolean[] dead;
  private final List<Instruction> unused = new ArrayList<>();
  private int rewritesLeft;
  private boolean edgesChanged;

  private Simplification(Body body) {
    this.body = body;
    this.effects = body.effects();
    this.dominators = body.dominators();
    this.expressions = new Expressions(body.function().valueIdLimit() / 2);
    this.memory = new MemoryState(body);
    this.conditions = new Conditions(dominators);
    this.dead = new boolean[body.function().blockIdLimit()];
    this.algebra = body.optimizes() ? new Algebra(body, this::settle) : null;
  }

  /** Simplifies a function, and tells whether any edge went. */
  public static boolean run(Body body) {
    return new Simplification(body).run();
  }

  private boolean run() {
    for (BasicBlock block : dominators.preOrder()) {
      if (block.previous() == null || isEntered(block)) {
        visit(block);
      } else {
        dead[block.id()] = true;
        Edges.eraseBlock(block);
      }
    }
    if (edgesChanged) {
      body.edgesChanged();
      body.flow();
    }
    return edgesChanged;
  }

  private boolean isEntered(BasicBlock block) {
    if (dominators.parent(block) instanceof BasicBlock parent && dead[parent.id()]) {
      return false;
    }
    for (Use edge = block.firstUse(); edge != null; edge = edge.next()) {
      if (!dominators.dominates(block, edge.user().block())) {
        return true;
      }
    }
    return false;
  }

  private void visit(BasicBlock block) {
    memory.enter(block);
    conditions.enter(block);
    Instruction end = block.terminator();
    int stores = 0;
    for (Instruction instruction = block.first(); instruction != null && !instruction.equals(end);) {
      Instruction next = instruction.next();
      stores += instruction.opcode() == Opcode.STORE ? 1 : 0;
      rewritesLeft = MOST_REWRITES;
      settle(instruction);
      eraseUnused();
      instruction = next;
    }
    if (stores > 1 && algebra != null) {
      OverwrittenStores.remove(block, effects);
    }
    if (end.operandCount() > 1) {
      decide(end);
    } else if (end.operandCount() == 1) {
      Folding.define(end, 0);
    }
    memory.leave(block);
  }

  /** Gives the best value for an instruction, which is erased if that is another. */
  private Value settle(Instruction instruction) {
    Value better = instruction.opcode() == Opcode.PHI ? onlyValue(instruction) : rewrite(instruction);
    if (better == null) {
      better = number(instruction);
    }
    if (!better.equals(instruction)) {
      instruction.replaceAllUsesWith(better);
      erase(instruction);
    }
    return better;
  }

  private @Nullable Value rewrite(Instruction instruction) {
    applyConditions(instruction);
    Value folded = Folding.fold(instruction, effects);
    return folded != null || algebra == null || --rewritesLeft < 0 ? folded : algebra.rewrite(instruction);
  }

  private void applyConditions(Instruction user) {
    for (int i = conditions.isEmpty() ? -1 : user.operandCount() - 1; i >= 0; i--) {
      if (user.operand(i) instanceof Instruction operand
          && conditions.valueIn(operand, user.block()) instanceof ConstantInt known) {
        user.setOperand(i, known);
      }
    }
  }

  private @Nullable Value onlyValue(Instruction phi) {
    Value only = null;
    boolean undefined = false;
    for (int i = 0; i < phi.operandCount(); i++) {
      Value value = phi.operand(i);
      if (value instanceof ConstantUndef) {
        undefined = true;
      } else if (!value.equals(phi)) {
        if (only != null && !only.equals(value)) {
          return null;
        }
        only = value;
      }
    }
    if (undefined && only instanceof Instruction definition
        && (definition.block().equals(phi.block()) || !dominators.dominates(definition.block(), phi.block()))) {
      return null;
    }
    return only != null ? only : Constants.undef(phi.type());
  }

  private Value number(Instruction instruction) {
    Effect effect = effects.of(instruction);
    if (instruction.opcode() == Opcode.STORE && !instruction.hasFlags(Flags.VOLATILE)) {
      if (instruction.operand(0) instanceof ConstantUndef || Addresses.isOutOfBounds(instruction.pointer())
          || !memory.store(instruction)) {
        erase(instruction);
      }
      return instruction;
    }
    if (effect == Effect.WRITE || effect == Effect.UNIQUE) {
      memory.disturb(instruction);
      return instruction;
    }
    if (effect == Effect.READ && instruction.opcode() == Opcode.LOAD) {
      return memory.load(instruction);
    }
    boolean staysInBlock = effect == Effect.QUAD || instruction.opcode() == Opcode.PHI;
    int context = staysInBlock ? instruction.block().id() : effect == Effect.READ ? memory.outsideVersion() + 1 : 0;
    Instruction earlier = expressions.findOrAdd(instruction, context);
    if (earlier == null) {
      return instruction;
    }
    if (!dominators.dominates(earlier.block(), instruction.block())
        && (effect == Effect.READ || !hoist(earlier, instruction.block()))) {
      expressions.supersede(instruction);
      return instruction;
    }
    earlier.setFlags(earlier.flags() & instruction.flags());
    return earlier;
  }

  /** Moves an instruction above a branch if {@code other} is the branch's second arm, and tells whether it did. */
  private static boolean hoist(Instruction instruction, BasicBlock other) {
    BasicBlock arm = instruction.block();
    BasicBlock head = Edges.onlyPredecessor(arm);
    if (head == null || !head.equals(Edges.onlyPredecessor(other)) || !Edges.isTwoWay(head.terminator())) {
      return false;
    }
    for (int i = 0; i < instruction.operandCount(); i++) {
      // A resource's index may be the same for all lanes of each arm, and yet differ between the arms.
      if (instruction.operand(i) instanceof Instruction operand
          && (operand.block().equals(arm) || instruction.type().equals(Draft.HANDLE_TYPE))) {
        return false;
      }
    }
    head.insertBefore(instruction, head.terminator());
    return true;
  }

  private void decide(Instruction branch) {
    applyConditions(branch);
    Value condition = branch.operand(0);
    if (condition instanceof ConstantUndef) {
      condition = Constants.zero(condition.type());
    }
    BasicBlock target = condition instanceof ConstantInt constant ? Edges.taken(branch, constant)
        : branch.operandCount() == 2 || branch.operand(1).equals(branch.operand(2)) ? (BasicBlock) branch.operand(1)
            : null;
    if (target != null) {
      Edges.jump(branch.block(), target);
      edgesChanged = true;
    } else if (Edges.isTwoWay(branch) && Algebra.negated(condition) instanceof Value opposite) {
      Value ifTrue = branch.operand(1);
      branch.setOperand(0, opposite);
      branch.setOperand(1, branch.operand(2));
      branch.setOperand(2, ifTrue);
    }
  }

  private void erase(Instruction instruction) {
    for (int i = 0; instruction.opcode() != Opcode.PHI && i < instruction.operandCount(); i++) {
      if (instruction.operand(i) instanceof Instruction operand && operand.hasOneUse()) {
        unused.add(operand);
      }
    }
    instruction.erase();
  }

  /** Rules ask whether a value has other uses, so what lost its last use goes at once. */
  private void eraseUnused() {
    while (!unused.isEmpty()) {
      Instruction instruction = unused.removeLast();
      if (instruction.isLinked() && !instruction.hasUses() && effects.of(instruction) == Effect.NONE) {
        erase(instruction);
      }
    }
  }
}
