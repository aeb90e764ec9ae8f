package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import java.util.List;

/** Combines the values of the active lanes before each lane: all of them, or those in the four words of its mask. */
public record Prefix(Operation operation, Scalar type, long identity, Cell result, Cell value, List<Cell> mask)
    implements
      WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    long total = identity;
    for (int i = 0; i < wave.count(); i++) {
      machine.set(result, wave.lane(i), mask.isEmpty() ? total : masked(machine, wave, i));
      total = operation.apply(type, total, machine.get(value, wave.lane(i)), 0, 0);
    }
  }

  private long masked(Machine machine, Wave wave, int end) {
    long total = identity;
    for (int i = 0; i < end; i++) {
      int index = wave.index(i);
      if (((machine.getInt(mask.get(index / Integer.SIZE), wave.lane(end)) >>> index) & 1) != 0) {
        total = operation.apply(type, total, machine.get(value, wave.lane(i)), 0, 0);
      }
    }
    return total;
  }
}
