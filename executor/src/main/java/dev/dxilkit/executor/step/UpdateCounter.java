package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.View;

/** Counts a structured buffer's counter up, or down if the 8-bit direction is negative. */
public record UpdateCounter(Cell handle, Cell direction, Cell result) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    View view = machine.descriptor(handle, lane, View.class);
    if (!view.binding().hasCounter()) {
      throw machine.misuse(handle, lane, view, "has no counter (HasCounter)");
    }
    machine.set(result, lane, view.updateCounter((byte) machine.getInt(direction, lane) >= 0));
  }
}
