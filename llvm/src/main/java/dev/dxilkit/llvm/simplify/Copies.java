package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Removes instructions that only pass a value on: {@code freeze}, and phis that have one value. */
public final class Copies {
  private Copies() {}

  public static void remove(Unit unit) {
    Deque<Instruction> pending = new ArrayDeque<>(unit.inventory().all(Inventory.Kind.COPY));
    while (!pending.isEmpty()) {
      Instruction instruction = pending.remove();
      Value value = instruction.isLinked() ? onlyValue(instruction) : null;
      if (value == null) {
        continue;
      }
      for (Use use = instruction.firstUse(); use != null; use = use.next()) {
        if (use.user().opcode() == Opcode.PHI) {
          pending.add(use.user());
        }
      }
      instruction.replaceAllUsesWith(value);
      instruction.erase();
    }
  }

  private static @Nullable Value onlyValue(Instruction instruction) {
    Value only = null;
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value value = instruction.operand(i);
      if (only != null && !value.equals(only) && !value.equals(instruction)) {
        return null;
      }
      only = value.equals(instruction) ? only : value;
    }
    return only instanceof ConstantUndef && instruction.opcode() == Opcode.FREEZE ? Constants.zero(only.type()) : only;
  }
}
