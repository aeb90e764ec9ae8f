package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Removes the instructions that no effect of a function depends on, cycles of phis among them. */
public final class DeadCode {
  private final Unit unit;
  private final IdentityHashMap<Function, Boolean> effects = new IdentityHashMap<>();
  private final List<Instruction> pending = new ArrayList<>();
  private final Set<Instruction> kept;
  /** By id, the instructions of the function in hand that are known to be needed, and those that were passed over. */
  private final BitSet needed = new BitSet();
  private final BitSet passed = new BitSet();

  /** A pass for one unit, which leaves the instructions in {@code kept} alone. */
  public DeadCode(Unit unit, Set<Instruction> kept) {
    this.unit = unit;
    this.kept = kept;
  }

  /** Removes dead instructions. */
  public void remove() {
    for (Function function : unit.definitions()) {
      remove(function);
    }
  }

  /** Walks backwards, so that most instructions are known to be needed by the time they are reached. */
  public void remove(Function function) {
    needed.clear();
    passed.clear();
    List<Instruction> passedOver = new ArrayList<>();
    for (BasicBlock block : function.blocks().reversed()) {
      for (Instruction instruction = block.last(); instruction != null; instruction = instruction.previous()) {
        if (needed.get(instruction.id()) || hasEffect(instruction)) {
          needOperands(instruction);
        } else {
          passed.set(instruction.id());
          passedOver.add(instruction);
        }
      }
    }
    while (!pending.isEmpty()) {
      needOperands(pending.removeLast());
    }
    for (Instruction instruction : passedOver) {
      if (!needed.get(instruction.id())) {
        instruction.erase();
      }
    }
  }

  private void needOperands(Instruction user) {
    for (int i = 0; i < user.operandCount(); i++) {
      if (user.operand(i) instanceof Instruction operand) {
        if (passed.get(operand.id()) && !needed.get(operand.id())) {
          pending.add(operand);
        }
        needed.set(operand.id());
      }
    }
  }

  private boolean hasEffect(Instruction instruction) {
    Function callee = instruction.calledFunction();
    if (callee == null) {
      return instruction.type().isVoid() || instruction.opcode() == Opcode.ATOMICRMW
          || instruction.opcode() == Opcode.CMPXCHG;
    }
    Boolean known = effects.get(callee);
    if (known == null) {
      known = unit.hasEffect(callee);
      effects.put(callee, known);
    }
    return known || kept.contains(instruction);
  }
}
