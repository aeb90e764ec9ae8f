package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/** Runs a step only if the host looks for races and undefined values. */
public record Checking(Step step) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    if (machine.host().checks()) {
      step.run(machine, active);
    }
  }
}
