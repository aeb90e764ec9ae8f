package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;

/**
 * Reads the two lanes of a quad whose difference is a derivative.
 *
 * @param cleared the bits to clear in a lane's index to find the near one
 * @param step what to add to that to find the far one
 * @param absent what a lane that is not active gives
 */
public record QuadPair(int cleared, int step, Cell value, Cell absent, Cell near, Cell far) implements WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    for (int i = 0; i < wave.count(); i++) {
      int lane = wave.lane(i);
      int first = wave.find(wave.index(i) & ~cleared);
      int second = wave.find((wave.index(i) & ~cleared) + step);
      machine.set(near, lane, first < 0 ? machine.get(absent, lane) : machine.get(value, first));
      machine.set(far, lane, second < 0 ? machine.get(absent, lane) : machine.get(value, second));
    }
  }
}
