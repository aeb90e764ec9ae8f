package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;

/** Reads the value of the wave's lane with a given index. A lane that is not active gives zero. */
public record Shuffle(Cell result, Cell value, Cell index) implements WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    for (int i = 0; i < wave.count(); i++) {
      int source = wave.find(machine.getInt(index, wave.lane(i)));
      machine.set(result, wave.lane(i), source < 0 ? 0 : machine.get(value, source));
    }
  }
}
