package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.machine.Wave;

/** A step that combines the active lanes of each wave. */
interface WaveStep extends Step {
  @Override
  default void run(Machine machine, LaneSet active) {
    Wave wave = machine.waves(active);
    while (wave.advance()) {
      run(machine, wave);
    }
  }

  void run(Machine machine, Wave wave);
}
