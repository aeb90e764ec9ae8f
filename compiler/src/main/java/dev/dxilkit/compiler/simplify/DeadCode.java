package dev.dxilkit.compiler.simplify;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Removes the instructions that no effect of a function depends on, cycles of phis among them. */
public final class DeadCode {
  private static final int DEAD = 0;
  private static final int LIVE = 1;

  private DeadCode() {}

  /** Removes dead instructions, except those in {@code kept}. This changes the instructions' ids. */
  public static void remove(Function function, Set<Instruction> kept) {
    Map<Function, Boolean> effects = new IdentityHashMap<>();
    List<Instruction> pending = new ArrayList<>();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        boolean live = hasEffect(instruction, effects) || (!kept.isEmpty() && kept.contains(instruction));
        instruction.setId(live ? LIVE : DEAD);
        if (live) {
          pending.add(instruction);
        }
      }
    }
    while (!pending.isEmpty()) {
      Instruction instruction = pending.removeLast();
      for (int i = 0; i < instruction.operandCount(); i++) {
        if (instruction.operand(i) instanceof Instruction operand && operand.id() == DEAD) {
          operand.setId(LIVE);
          pending.add(operand);
        }
      }
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      Instruction instruction = block.first();
      while (instruction != null) {
        Instruction next = instruction.next();
        if (instruction.id() == DEAD) {
          instruction.erase();
        }
        instruction = next;
      }
    }
  }

  private static boolean hasEffect(Instruction instruction, Map<Function, Boolean> effects) {
    Function callee = instruction.calledFunction();
    if (callee == null) {
      return instruction.type().isVoid() || instruction.opcode() == Opcode.ATOMICRMW
          || instruction.opcode() == Opcode.CMPXCHG;
    }
    Boolean known = effects.get(callee);
    if (known == null) {
      known = hasEffect(callee);
      effects.put(callee, known);
    }
    return known;
  }

  /** Intrinsics go by name, since a module need not declare them with their attributes. */
  private static boolean hasEffect(Function callee) {
    String name = callee.name();
    if (callee.valueType().result().isVoid() || name.startsWith("llvm.dx.resource.updatecounter")) {
      return true;
    }
    if (name.startsWith("llvm.dx.resource.") || name.startsWith("llvm.dx.wave.")) {
      return false;
    }
    AttributeSet attributes = callee.attributes().function();
    Attribute memory = attributes.get("memory");
    boolean readsAtMost = attributes.has("readnone") || attributes.has("readonly")
        || (memory != null && !memory.text().contains("write"));
    return !readsAtMost && (memory != null || !name.startsWith("llvm.") || name.startsWith("llvm.dx."));
  }
}
