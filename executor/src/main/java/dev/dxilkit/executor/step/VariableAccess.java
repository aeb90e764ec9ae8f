package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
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
    Operation update) implements RunStep {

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
  public int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(pointer.highHalf(), from, to);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int number = machine.variableOf(pointer, from);
    Variable variable = machine.variable(number);
    if (kind != Kind.LOAD && variable.scope() == Variable.Scope.CONSTANT) {
      throw new Fault(from, "writes to " + variable.description());
    }
    int[] offsets = machine.register(pointer.low());
    check(variable, offsets, from, to);
    int[] words = machine.memory(number);
    int[] copies = machine.register(variable.scope().copyRegister());
    int stride = variable.stride();
    if (kind == Kind.LOAD && type.bits() == Integer.SIZE) {
      loadWords(machine.register(result.low()), words, copies, stride, offsets, from, to);
    } else if (kind == Kind.STORE && type.bits() == Integer.SIZE) {
      storeWords(machine.register(value.low()), words, copies, stride, offsets, from, to);
    } else {
      for (int lane = from; lane < to; lane++) {
        access(machine, lane, words, copies[lane] * stride * Integer.BYTES + offsets[lane] + offset);
      }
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

  private void loadWords(int[] into, int[] words, int[] copies, int stride, int[] offsets, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      into[lane] = words[copies[lane] * stride + ((offsets[lane] + offset) >> 2)];
    }
  }

  private void storeWords(int[] values, int[] words, int[] copies, int stride, int[] offsets, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      words[copies[lane] * stride + ((offsets[lane] + offset) >> 2)] = values[lane];
    }
  }

  private void check(Variable variable, int[] offsets, int from, int to) {
    if (allFit(variable, offsets, from, to)) {
      return;
    }
    int lane = from;
    while (allFit(variable, offsets, lane, lane + 1)) {
      lane++;
    }
    int at = offsets[lane] + offset;
    String where = Math.abs(at) < Advance.FAR / 2 ? "at offset " + at : "far";
    String problem = at >= 0 && at <= variable.size() - type.bytes() ? ", misaligned, in " : " outside ";
    throw new Fault(lane, (kind == Kind.LOAD ? "reads " : "writes ") + type.bytes() + " bytes " + where + problem
        + variable.description() + " of " + variable.size() + " bytes");
  }

  /** Gathers the bits that no good offset has: the sign of its distance from either end, and its low bits. */
  private boolean allFit(Variable variable, int[] offsets, int from, int to) {
    int alignment = Math.min(type.bytes(), Integer.BYTES);
    int last = (variable.size() - type.bytes()) & -alignment;
    int bits = 0;
    for (int lane = from; lane < to; lane++) {
      int at = offsets[lane] + offset;
      bits |= at | (last - at);
    }
    return (bits & (Integer.MIN_VALUE | (alignment - 1))) == 0;
  }
}
