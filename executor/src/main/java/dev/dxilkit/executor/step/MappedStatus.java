package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;

/** Gives 1 if a load of some bytes at a site touches no unmapped tile, and else 0. */
public record MappedStatus(Site site, int bytes, Cell result) implements LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    View view = site.view(machine, lane, false);
    int scale = site.scale(machine, lane, view);
    long end = site.address(machine, lane, view, scale) + (scale == Range.TYPED ? view.buffer().texelSize() : bytes);
    machine.set(result, lane, view.isMapped(end) ? 1 : 0);
  }
}
