package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;

/** Makes helpers of the pixels whose condition holds. */
public record Discard(Cell condition) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    if (machine.getInt(condition, lane) != 0) {
      machine.demote(lane);
    }
  }
}
