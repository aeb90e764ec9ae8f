package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;

/** Reads the value of the wave's lane with a given index. A lane that is not active gives {@code absent}. */
public record Shuffle(Cell result, Cell value, Cell index, Cell absent) implements WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    for (int i = 0; i < wave.count(); i++) {
      int lane = wave.lane(i);
      int source = wave.find(machine.getInt(index, lane));
      machine.set(result, lane, source < 0 ? machine.get(absent, lane) : machine.get(value, source));
    }
  }
}
