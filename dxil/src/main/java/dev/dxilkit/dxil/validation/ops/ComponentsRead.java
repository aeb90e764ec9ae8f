package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which fields of GetDimensions' results the code reads. Many results can meet in phis, so each phi is followed once.
 */
final class ComponentsRead {
  private final ValidatedModule validated;
  private final Map<Instruction, Integer> masks = new HashMap<>();

  ComponentsRead(ValidatedModule validated) {
    this.validated = validated;
  }

  /** The mask of the fields that are taken from a result, straight or behind phis. */
  int of(Instruction result) {
    List<Instruction> found = new ArrayList<>(List.of(result));
    masks.put(result, 0);
    for (int i = 0; i < found.size(); i++) {
      visitUsers(found.get(i), found);
    }
    Deque<Instruction> changed = new ArrayDeque<>(found);
    while (!changed.isEmpty()) {
      Instruction phi = changed.remove();
      for (int i = 0; phi.opcode() == Opcode.PHI && i < phi.operandCount(); i++) {
        if (phi.operand(i) instanceof Instruction source && masks.containsKey(source) && add(source, maskOf(phi))) {
          changed.add(source);
        }
      }
    }
    return maskOf(result);
  }

  private void visitUsers(Instruction value, List<Instruction> found) {
    for (Instruction user : value.users()) {
      if (user.opcode() == Opcode.EXTRACTVALUE) {
        add(value, 1 << user.indices()[0]);
      } else if (user.opcode() != Opcode.PHI) {
        validated.report(Rule.INSTR_DXIL_STRUCT_USER, user, "only extractvalue and phi may use GetDimensions' result");
      } else if (masks.putIfAbsent(user, 0) == null) {
        found.add(user);
      } else {
        add(value, maskOf(user));
      }
    }
  }

  private int maskOf(Instruction value) {
    return masks.getOrDefault(value, 0);
  }

  /** Tells whether the value's mask has grown. */
  private boolean add(Instruction value, int mask) {
    int before = maskOf(value);
    masks.put(value, before | mask);
    return (mask & ~before) != 0;
  }
}
