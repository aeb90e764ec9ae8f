package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;

/**
 * A cheap step that makes one word from its operands alone, and cannot fail. It may run for lanes that are not active.
 * That is harmless in SSA form: while a lane still needs the result, its operands are unchanged, so it gets the same
 * result again.
 */
interface PureStep extends Step {
  /** About how many lanes a loop computes in the time that it takes to start another. */
  int LANES_PER_START = 24;

  @Override
  default void run(Machine machine, LaneSet active) {
    if (hasUniformOperands(machine)) {
      run(machine, 0, 1);
      machine.broadcast(result());
      return;
    }
    machine.markVarying(result());
    int from = active.start(0);
    int last = active.runs() - 1;
    for (int run = 0; run < last; run++) {
      if (active.start(run + 1) - active.end(run) > LANES_PER_START) {
        run(machine, from, active.end(run));
        from = active.start(run + 1);
      }
    }
    run(machine, from, active.end(last));
  }

  void run(Machine machine, int from, int to);

  /** Returns the register that the step writes. */
  int result();

  boolean hasUniformOperands(Machine machine);
}
