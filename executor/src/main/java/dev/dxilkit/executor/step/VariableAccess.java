package dev.dxilkit.executor.step;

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
public record VariableAccess(Kind kind, Scalar type, Cell pointer, int offset, Cell result, Cell value, Cell comparand,
    Operation update) implements Step {

  /** What an access does. */
  public enum Kind {
    LOAD, STORE, ATOMIC
  }

  /** Returns a load. */
  public static VariableAccess load(Scalar type, Cell pointer, int offset, Cell result) {
    return new VariableAccess(Kind.LOAD, type, pointer, offset, result, Cell.ZERO, Cell.ZERO, IntegerOp.OR);
  }

  /** Returns a store. */
  public static VariableAccess store(Scalar type, Cell pointer, int offset, Cell value) {
    return new VariableAccess(Kind.STORE, type, pointer, offset, Cell.ZERO, value, Cell.ZERO, IntegerOp.EXCHANGE);
  }

  @Override
  public void run(Machine machine, LaneSet active) {
    int number = -1;
    Variable variable = null;
    for (int run = 0; run < active.runs(); run++) {
      int from = active.start(run);
      while (from < active.end(run)) {
        int to = machine.endOfEqual(pointer.highHalf(), from, active.end(run));
        if (variable == null || !machine.isUniform(pointer.high())) {
          number = machine.variableOf(pointer, from);
          variable = machine.variable(number);
        }
        run(machine, variable, machine.memory(number), from, to);
        from = to;
      }
    }
  }

  private void run(Machine machine, Variable variable, int[] words, int from, int to) {
    if (kind != Kind.LOAD && variable.scope() == Variable.Scope.CONSTANT) {
      throw new Fault(from, "writes to " + variable.description());
    }
    int[] offsets = machine.register(pointer.low());
    int[] copies = machine.register(variable.scope().copyRegister());
    int stride = variable.stride();
    if (kind == Kind.ATOMIC || type.bits() != Integer.SIZE) {
      for (int lane = from; lane < to; lane++) {
        access(machine, lane, words, copies[lane] * stride * Integer.BYTES + checked(variable, offsets, lane));
      }
      return;
    }
    int[] register = machine.register((kind == Kind.LOAD ? result : value).low());
    int lane = from;
    while (lane < to) {
      int first = checked(variable, offsets, lane);
      int at = copies[lane] * stride + (first >> 2);
      int count = Math.min(Ramps.ofWords(offsets, lane, to), (variable.size() - first) >> 2);
      if (copies[lane + count - 1] != copies[lane]) {
        count = variable.scope() == Variable.Scope.THREAD ? 1 : machine.groupSize() - lane % machine.groupSize();
      }
      if (kind == Kind.LOAD) {
        Ramps.move(words, at, register, lane, count);
      } else {
        Ramps.move(register, lane, words, at, count);
      }
      lane += count;
    }
  }

  private void access(Machine machine, int lane, int[] words, int address) {
    long old = Words.get(words, address, type.bytes()) & type.mask();
    if (kind != Kind.LOAD) {
      Words.set(words, address, type.bytes(),
          update.apply(type, old, machine.get(value, lane), machine.get(comparand, lane), 0));
    }
    if (kind != Kind.STORE) {
      machine.set(result, lane, old);
    }
  }

  /** Returns a lane's offset in the variable. */
  private int checked(Variable variable, int[] offsets, int lane) {
    int at = offsets[lane] + offset;
    boolean inside = at >= 0 && at <= variable.size() - type.bytes();
    if (inside && (at & (type.bytes() - 1) & 3) == 0) {
      return at;
    }
    throw fault(variable, lane, at, inside);
  }

  private Fault fault(Variable variable, int lane, int at, boolean inside) {
    String where = Math.abs(at) < Advance.FAR / 2 ? "at offset " + at : "far";
    return new Fault(lane, (kind == Kind.LOAD ? "reads " : "writes ") + type.bytes() + " bytes " + where
        + (inside ? ", misaligned, in " : " outside ") + variable.description() + " of " + variable.size() + " bytes");
  }
}
