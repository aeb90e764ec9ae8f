package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;

/** Combines the values of all active lanes, from the first to the last. */
public record Reduce(Operation operation, Scalar type, Cell result, Cell value) implements WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    long total = machine.get(value, wave.lane(0));
    for (int i = 1; i < wave.count(); i++) {
      total = operation.apply(type, total, machine.get(value, wave.lane(i)), 0, 0);
    }
    for (int i = 0; i < wave.count(); i++) {
      machine.set(result, wave.lane(i), total);
    }
  }
}
