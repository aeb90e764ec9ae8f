package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/** The steps that check how threads move through the program. */
public enum Control implements Step {
  /** Counts a trip round a loop. */
  ITERATION {
    @Override
    public void run(Machine machine, LaneSet active) {
      machine.budget().spend(active);
    }
  },
  /** Stands for {@code unreachable}. */
  UNREACHABLE {
    @Override
    public void run(Machine machine, LaneSet active) {
      throw new Fault(active.start(0), "reaches code that is marked unreachable");
    }
  }
}
