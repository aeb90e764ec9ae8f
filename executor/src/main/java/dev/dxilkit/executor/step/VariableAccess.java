package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.memory.Words;

/**
 * Reads or writes one scalar through a pointer, which must stay inside its variable.
 *
 * @param offset the scalar's distance from where the pointer points
 * @param result where the value that memory had goes, unless this is a store
 * @param update for an atomic, the function of the old value, {@code value} and {@code comparand} that is stored
 */
public record VariableAccess(AccessKind kind, Scalar type, Cell pointer, int offset, Cell result, Cell value,
    Cell comparand,
    Operation update) implements Step {

  private static final int OUTSIDE = -1;

  /** Returns a load. */
  public static VariableAccess load(Scalar type, Cell pointer, int offset, Cell result) {
    return new VariableAccess(AccessKind.LOAD, type, pointer, offset, result, Cell.ZERO, Cell.ZERO, IntegerOp.OR);
  }

  /** Returns a store. */
  public static VariableAccess store(Scalar type, Cell pointer, int offset, Cell value) {
    return new VariableAccess(AccessKind.STORE, type, pointer, offset, Cell.ZERO, value, Cell.ZERO, IntegerOp.EXCHANGE);
  }

  @Override
  public void run(Machine machine, LaneSet active) {
    int number = machine.variableOf(pointer, active.start(0));
    Variable variable = machine.variable(number);
    if (kind != AccessKind.ATOMIC && type.bits() == Integer.SIZE && machine.isUniform(pointer.high())
        && (kind == AccessKind.LOAD || variable.scope() != Variable.Scope.CONSTANT)) {
      moveWords(machine, variable, machine.memory(number), active);
      return;
    }
    for (int run = 0; run < active.runs(); run++) {
      for (int lane = active.start(run); lane < active.end(run); lane++) {
        access(machine, machine.variableOf(pointer, lane), lane);
      }
    }
  }

  /** The usual access: 32 bits, in one variable. Neighbours that share a copy of it are often served at once. */
  private void moveWords(Machine machine, Variable variable, int[] words, LaneSet active) {
    int[] offsets = machine.register(pointer.low());
    int[] register = machine.register((kind == AccessKind.LOAD ? result : value).low());
    int stride = variable.stride();
    int sharers = switch (variable.scope()) {
      case THREAD -> 1;
      case GROUP -> machine.groupSize();
      case CONSTANT -> offsets.length;
    };
    int copy = 0;
    int nextCopy = sharers;
    for (int run = 0; run < active.runs(); run++) {
      int end = active.end(run);
      for (int lane = active.start(run), count; lane < end; lane += count) {
        for (; lane >= nextCopy; nextCopy += sharers) {
          copy += stride;
        }
        int first = checked(machine, variable, offsets, lane);
        if (first == OUTSIDE) {
          count = 1;
          continue;
        }
        count = Math.min(Ramps.ofWords(offsets, lane, Math.min(end, nextCopy)), (variable.size() - first) >> 2);
        if (kind == AccessKind.LOAD) {
          Ramps.move(words, copy + (first >> 2), register, lane, count);
        } else {
          Ramps.move(register, lane, words, copy + (first >> 2), count);
        }
      }
    }
  }

  private void access(Machine machine, int number, int lane) {
    Variable variable = machine.variable(number);
    if (kind != AccessKind.LOAD && variable.scope() == Variable.Scope.CONSTANT) {
      throw new Fault(lane, "writes to " + variable.description());
    }
    int[] words = machine.memory(number);
    int at = checked(machine, variable, machine.register(pointer.low()), lane);
    if (at == OUTSIDE) {
      return;
    }
    int address = machine.register(variable.scope().copyRegister())[lane] * variable.stride() * Integer.BYTES + at;
    long old = Words.get(words, address, type.bytes()) & type.mask();
    if (kind != AccessKind.LOAD) {
      Words.set(words, address, type.bytes(),
          update.apply(type, old, machine.get(value, lane), machine.get(comparand, lane), 0));
    }
    if (kind != AccessKind.STORE) {
      machine.set(result, lane, old);
    }
  }

  /** Returns a lane's offset in the variable, or {@link #OUTSIDE} after doing all that a stray access does. */
  private int checked(Machine machine, Variable variable, int[] offsets, int lane) {
    int at = offsets[lane] + offset;
    boolean inside = at >= 0 && at <= variable.size() - type.bytes();
    if (inside && (at & (type.bytes() - 1) & 3) == 0) {
      return at;
    }
    if (machine.host().isStrict()) {
      throw fault(variable, lane, at, inside);
    }
    if (kind != AccessKind.STORE) {
      machine.set(result, lane, machine.undefined(type, at));
    }
    if (kind != AccessKind.LOAD) {
      machine.writeAstray();
    }
    return OUTSIDE;
  }

  private Fault fault(Variable variable, int lane, int at, boolean inside) {
    String where = Math.abs(at) < Advance.FAR / 2 ? "at offset " + at : "far";
    return new Fault(lane, (kind == AccessKind.LOAD ? "reads " : "writes ") + type.bytes() + " bytes " + where
        + (inside ? ", misaligned, in " : " outside ") + variable.description() + " of " + variable.size() + " bytes");
  }
}
