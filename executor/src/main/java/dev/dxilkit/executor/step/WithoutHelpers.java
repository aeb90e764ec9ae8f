package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/** Runs a wave op as if no helper lane were active. The helpers, whose results are undefined, then run it by themselves. */
public record WithoutHelpers(Step step) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    runIfAny(machine, machine.helpers(active, false));
    runIfAny(machine, machine.helpers(active, true));
  }

  private void runIfAny(Machine machine, LaneSet lanes) {
    if (lanes.runs() > 0) {
      step.run(machine, lanes);
    }
  }
}
