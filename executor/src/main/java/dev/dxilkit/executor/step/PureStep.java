package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/**
 * A cheap step that depends on its operands alone and cannot fail. It runs over the gaps between the active lanes too,
 * which one loop does faster than skipping them. That is harmless in SSA form: while a lane still needs the result,
 * its operands are unchanged, so it gets the same result again.
 */
interface PureStep extends Step {
  @Override
  default void run(Machine machine, LaneSet active) {
    run(machine, active.start(0), active.end(active.runs() - 1));
  }

  void run(Machine machine, int from, int to);
}
