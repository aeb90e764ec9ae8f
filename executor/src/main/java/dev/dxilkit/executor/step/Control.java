package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/** The steps that check how threads move through the program. */
public enum Control implements Step {
  /** Waits for the group. Its lanes move together, so all that is left is to check that none went another way. */
  BARRIER {
    @Override
    public void run(Machine machine, LaneSet active) {
      int size = machine.groupSize();
      for (int run = 0; run < active.runs(); run++) {
        int start = active.start(run);
        int end = active.end(run);
        if (start % size != 0) {
          throw missed(machine, start, start - 1);
        }
        if (end % size != 0) {
          throw missed(machine, start + (end - start) / size * size, end);
        }
      }
    }
  },
  /** Counts a trip round a loop. */
  ITERATION {
    @Override
    public void run(Machine machine, LaneSet active) {
      machine.countIteration(active);
    }
  },
  /** Stands for {@code unreachable}. */
  UNREACHABLE {
    @Override
    public void run(Machine machine, LaneSet active) {
      throw new Fault(active.start(0), "reaches code that is marked unreachable");
    }
  };

  private static Fault missed(Machine machine, int waiting, int absent) {
    return new Fault(waiting, "waits at a barrier that " + machine.describe(absent) + " does not reach with it");
  }
}
