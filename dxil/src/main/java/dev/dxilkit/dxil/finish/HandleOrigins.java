package dev.dxilkit.dxil.finish;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Ties each placeholder for a handle to its one declaration. */
final class HandleOrigins {
  private final IrModule module;
  private final List<UsedResource> declared;

  HandleOrigins(IrModule module, List<UsedResource> declared) {
    this.module = module;
    this.declared = declared;
  }

  /** Fills in {@link UsedResource#handles}. */
  void trace() {
    if (module.function(Draft.HANDLE) instanceof Function placeholder) {
      for (Instruction call : placeholder.users()) {
        if (call.hasUses()) {
          declared.get(declarationOf(call)).handles.add(call);
        } else {
          call.erase();
        }
      }
    }
  }

  /** Looks through phis and selects, where a path on which the resource was never set does not count. */
  private int declarationOf(Instruction call) {
    if (call.operand(0) instanceof ConstantInt number && number.unsigned() < declared.size()) {
      return number.intValue();
    }
    Set<Instruction> merges = new LinkedHashSet<>();
    Deque<Value> pending = new ArrayDeque<>();
    pending.add(call.operand(0));
    ConstantInt found = null;
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if (value instanceof Instruction merge && (merge.opcode() == Opcode.PHI || merge.opcode() == Opcode.SELECT)) {
        if (merges.add(merge)) {
          pending.addAll(Arrays.asList(merge.operands()).subList(merge.opcode() == Opcode.PHI ? 0 : 1,
              merge.operandCount()));
        }
      } else if (value instanceof ConstantInt number && number.unsigned() < declared.size()) {
        found = found == null ? number : found;
        requireSame(choice(call, merges), declared.get(found.intValue()), declared.get(number.intValue()));
      } else if (!(value instanceof ConstantUndef)) {
        throw module.error(call, "which resource this is must be known at compile time; "
            + "to choose at run time, index one array of resources");
      }
    }
    if (found == null) {
      throw module.error(call, "this resource is used before anything is assigned to it");
    }
    call.setOperand(0, found);
    eraseIfUnused(merges);
    return found.intValue();
  }

  /** The latest of the merges that has a place, which is where the program chooses; or else the use. */
  private static Instruction choice(Instruction call, Set<Instruction> merges) {
    Instruction choice = call;
    for (Instruction merge : merges) {
      choice = merge.offset() == TrackedValue.NO_OFFSET ? choice : merge;
    }
    return choice;
  }

  /** Descriptors of one type from one heap differ only in their indices. */
  private void requireSame(Instruction choice, UsedResource one, UsedResource other) {
    boolean sameHeap = !one.isBound() && one.declaration.source() == other.declaration.source()
        && one.properties.equals(other.properties);
    if (!one.equals(other) && !sameHeap) {
      throw module.error(choice, "this resource may be " + describe(one) + " or " + describe(other)
          + ", but must be known at compile time; to choose at run time, index one array of resources");
    }
  }

  private static String describe(UsedResource resource) {
    return resource.isBound() ? "'" + resource.declaration.name() + "'" : "a descriptor from a heap";
  }

  private static void eraseIfUnused(Set<Instruction> merges) {
    for (Instruction merge : merges) {
      if (!merges.containsAll(merge.users())) {
        return;
      }
    }
    for (Instruction merge : merges) {
      merge.erase();
    }
  }
}
