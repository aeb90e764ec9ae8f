package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list of instructions that ends in a terminator. Its uses are the branches to it. While iterating, the current
 * instruction may be erased, and instructions inserted next to it are not visited.
 */
public final class BasicBlock extends ListedValue<BasicBlock> implements Iterable<Instruction> {
  private final ValueList<Instruction> instructions = new ValueList<>();
  @Nullable Function function;

  /** A new block in no function. */
  public BasicBlock(String name) {
    super(SimpleType.LABEL);
    setName(name);
  }

  /** Whether the block is in a function. */
  public boolean isLinked() {
    return function != null;
  }

  /** The function that holds this block, which must be in one. */
  public Function function() {
    return Objects.requireNonNull(function, "the block is in no function");
  }

  public @Nullable Instruction first() {
    return instructions.first;
  }

  public @Nullable Instruction last() {
    return instructions.last;
  }

  /** The last instruction of a finished block. */
  public Instruction terminator() {
    return Objects.requireNonNull(last(), "the block is empty");
  }

  /** The first instruction of a finished block that is not a phi. */
  public Instruction firstNonPhi() {
    Instruction instruction = first();
    while (instruction != null && instruction.opcode() == Opcode.PHI) {
      instruction = instruction.next;
    }
    return Objects.requireNonNull(instruction, "the block has no terminator");
  }

  /** The targets of the terminator, in operand order, each once for every edge. */
  public List<BasicBlock> successors() {
    List<BasicBlock> successors = new ArrayList<>(2);
    Instruction last = last();
    for (int i = 0; last != null && i < last.operandCount(); i++) {
      if (last.operand(i) instanceof BasicBlock target) {
        successors.add(target);
      }
    }
    return successors;
  }

  /** The blocks that branch here, each once for every edge. */
  public List<BasicBlock> predecessors() {
    List<BasicBlock> predecessors = new ArrayList<>(2);
    for (Use use = firstUse; use != null; use = use.next()) {
      if (use.user().isLinked()) {
        predecessors.add(use.user().block());
      }
    }
    return predecessors;
  }

  /** Adds or moves an instruction to the end, and returns it. */
  public Instruction append(Instruction instruction) {
    return insertBefore(instruction, null);
  }

  /** Adds or moves an instruction to just before {@code position}, or to the end if that is null, and returns it. */
  public Instruction insertBefore(Instruction instruction, @Nullable Instruction position) {
    BasicBlock from = instruction.block;
    if (from != null) {
      from.unlink(instruction);
    }
    if (function != null && (from == null || !function.equals(from.function))) {
      function.admit(instruction);
    }
    instruction.block = this;
    instructions.insertBefore(instruction, position);
    return instruction;
  }

  void unlink(Instruction instruction) {
    instructions.remove(instruction);
    instruction.block = null;
  }

  /**
   * Moves {@code position} and all that follows into a new block after this one, and returns it. Phis in the successors
   * are updated. This block is left without a terminator.
   */
  public BasicBlock splitBefore(Instruction position, String newName) {
    BasicBlock tail = function().insertBlockAfter(new BasicBlock(newName), this);
    for (Instruction moved = position; moved != null;) {
      Instruction following = moved.next;
      tail.append(moved);
      moved = following;
    }
    for (BasicBlock successor : tail.successors()) {
      successor.replaceIncomingBlock(this, tail);
    }
    return tail;
  }

  /** Makes this block's phis take from {@code to} what they took from {@code from}. */
  public void replaceIncomingBlock(BasicBlock from, BasicBlock to) {
    for (Instruction phi = first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next) {
      for (int i = 0; i < phi.operandCount(); i++) {
        if (phi.incomingBlock(i).equals(from)) {
          phi.setIncomingBlock(i, to);
        }
      }
    }
  }

  /** Erases all instructions and takes the block out of its function. Phis that name it are not updated. */
  public void erase() {
    while (last() instanceof Instruction last) {
      last.erase();
    }
    if (function != null) {
      function.unlink(this);
    }
  }

  @Override
  public Iterator<Instruction> iterator() {
    return new Iterator<>() {
      private @Nullable Instruction upcoming = first();

      @Override
      public boolean hasNext() {
        return upcoming != null;
      }

      @Override
      public Instruction next() {
        Instruction current = upcoming;
        if (current == null) {
          throw new NoSuchElementException();
        }
        if (!current.isLinked()) {
          throw new IllegalStateException("the next instruction was erased: iterate over Function.instructions()");
        }
        upcoming = current.next;
        return current;
      }
    };
  }
}
