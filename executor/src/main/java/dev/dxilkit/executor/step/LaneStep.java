package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;

/** A step that treats one lane at a time, in order. */
interface LaneStep extends RunStep {
  @Override
  default void run(Machine machine, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      run(machine, lane);
    }
  }

  void run(Machine machine, int lane);
}
