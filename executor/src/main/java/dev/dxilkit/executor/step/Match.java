package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Wave;
import java.util.Arrays;
import java.util.List;

/** Gives each lane the four words of a mask: the active lanes whose {@code theirs} have the bits of its {@code own}. */
public record Match(List<Cell> results, List<Cell> own, List<Cell> theirs) implements WaveStep {
  @Override
  public void run(Machine machine, Wave wave) {
    int[] mask = new int[results.size()];
    for (int i = 0; i < wave.count(); i++) {
      int lane = wave.lane(i);
      if (i == 0 || !equal(machine, lane, own, wave.lane(i - 1))) {
        Arrays.fill(mask, 0);
        for (int other = 0; other < wave.count(); other++) {
          if (equal(machine, lane, theirs, wave.lane(other))) {
            mask[wave.index(other) / Integer.SIZE] |= 1 << wave.index(other);
          }
        }
      }
      for (int word = 0; word < mask.length; word++) {
        machine.set(results.get(word), lane, mask[word]);
      }
    }
  }

  private boolean equal(Machine machine, int lane, List<Cell> values, int other) {
    for (int i = 0; i < own.size(); i++) {
      if (machine.get(own.get(i), lane) != machine.get(values.get(i), other)) {
        return false;
      }
    }
    return true;
  }
}
