package dev.dxilkit.optimizer.values;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Effect;
import dev.dxilkit.optimizer.code.Effects;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Removes a store to a variable where the same block stores there again before anything could look. */
final class OverwrittenStores {
  private OverwrittenStores() {}

  static void remove(BasicBlock block, Effects effects) {
    // For each variable, the indices that are yet to be written.
    Map<Value, Set<Value>> upcoming = new HashMap<>();
    for (Instruction each = block.last(); each != null;) {
      Instruction previous = each.previous();
      if (each.opcode() == Opcode.STORE && !each.hasFlags(Flags.VOLATILE)) {
        store(each, upcoming);
      } else if (!upcoming.isEmpty() && effects.of(each).compareTo(Effect.READ) >= 0) {
        if (each.opcode() == Opcode.LOAD && Addresses.contentOf(Addresses.root(each.pointer())) != null) {
          upcoming.remove(Addresses.root(each.pointer()));
        } else {
          upcoming = new HashMap<>();
        }
      }
      each = previous;
    }
  }

  private static void store(Instruction store, Map<Value, Set<Value>> upcoming) {
    Value pointer = store.pointer();
    Value index = Addresses.elementIndex(pointer);
    if (index != null && !upcoming.computeIfAbsent(Addresses.root(pointer), variable -> new HashSet<>()).add(index)) {
      store.erase();
    }
  }
}
