package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.View;

/** Stores a function of the value at a site, of {@code value} and of {@code comparand}, and gives the old value. */
public record ResourceAtomic(Site site, Scalar type, Operation update, Cell result, Cell value, Cell comparand)
    implements
      LaneStep {
  @Override
  public void run(Machine machine, int lane) {
    View view = site.view(machine, lane, true);
    long address = site.address(machine, lane, view, site.scale(machine, lane, view));
    long old = view.read(address, type.bytes());
    view.write(address, type.bytes(),
        update.apply(type, old, machine.get(value, lane), machine.get(comparand, lane), 0));
    machine.set(result, lane, old);
  }
}
