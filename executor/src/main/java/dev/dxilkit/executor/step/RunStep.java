package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/** A step that treats each run of active lanes by itself. */
interface RunStep extends Step {
  @Override
  default void run(Machine machine, LaneSet active) {
    for (int run = 0; run < active.runs(); run++) {
      int from = active.start(run);
      while (from < active.end(run)) {
        int to = endOfAlike(machine, from, active.end(run));
        run(machine, from, to);
        from = to;
      }
    }
  }

  /** Cuts a run short where its lanes turn to another variable or resource. */
  default int endOfAlike(Machine machine, int from, int to) {
    return to;
  }

  void run(Machine machine, int from, int to);
}
