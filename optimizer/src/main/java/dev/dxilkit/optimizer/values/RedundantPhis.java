package dev.dxilkit.optimizer.values;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Edges;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes the phis that only ever pass one value around, also through other phis, selects and loops. It assumes that every phi
 * is such a one, and goes over them until the assumptions that are left agree.
 */
public final class RedundantPhis {
  /** Each round settles one more level of nested loops. */
  private static final int MOST_ROUNDS = 16;
  private static final int SELECT_DEPTH = 2;

  private RedundantPhis() {}

  /** Tells whether any phi went. */
  public static boolean remove(Body body) {
    List<Instruction> phis = new ArrayList<>();
    for (BasicBlock block : body.flow().reversePostOrder()) {
      for (Instruction phi = Edges.firstPhi(block); phi != null; phi = Edges.nextPhi(phi)) {
        phis.add(phi);
      }
    }
    SideTable<Value> assumed = new SideTable<>(phis.isEmpty() ? 0 : body.function().valueIdLimit());
    for (int round = 0; round < MOST_ROUNDS; round++) {
      boolean changed = false;
      for (int i = 0; i < phis.size(); i++) {
        Value value = arriving(phis.get(i), assumed);
        changed |= !value.equals(assumed.get(phis.get(i)));
        assumed.set(phis.get(i), value);
      }
      if (!changed) {
        return replace(phis, assumed);
      }
    }
    return false;
  }

  private static Value arriving(Instruction phi, SideTable<Value> assumed) {
    Value only = null;
    boolean undefined = false;
    for (int i = 0; i < phi.operandCount(); i++) {
      Value value = resolve(phi.operand(i), assumed, SELECT_DEPTH);
      if (value instanceof ConstantUndef) {
        undefined = true;
      } else if (value != null) {
        if (only != null && !only.equals(value)) {
          return phi;
        }
        only = value;
      }
    }
    // An instruction need not have run on the path that brings nothing.
    return only == null ? Constants.undef(phi.type()) : undefined && only instanceof Instruction ? phi : only;
  }

  /** What a value is assumed to be; null for a phi that has not been looked at. */
  private static @Nullable Value resolve(Value value, SideTable<Value> assumed, int depth) {
    if (!(value instanceof Instruction instruction)) {
      return value;
    }
    if (instruction.opcode() != Opcode.SELECT || depth == 0) {
      return instruction.opcode() == Opcode.PHI ? assumed.get(instruction) : value;
    }
    Value ifTrue = resolve(instruction.operand(1), assumed, depth - 1);
    Value ifFalse = resolve(instruction.operand(2), assumed, depth - 1);
    if (ifTrue == null || ifTrue instanceof ConstantUndef) {
      return ifFalse instanceof Instruction ? value : ifFalse;
    }
    boolean open = ifFalse == null || ifFalse instanceof ConstantUndef;
    return ifTrue instanceof Constant && (open || ifTrue.equals(ifFalse)) ? ifTrue : value;
  }

  private static boolean replace(List<Instruction> phis, SideTable<Value> assumed) {
    boolean changed = false;
    for (Instruction phi : phis) {
      if (assumed.get(phi) instanceof Value value && !value.equals(phi)) {
        phi.replaceWith(value);
        changed = true;
      }
    }
    return changed;
  }
}
