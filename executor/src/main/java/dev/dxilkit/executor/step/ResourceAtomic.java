package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;

/** Stores a function of the value at a site, of {@code value} and of {@code comparand}, and gives the old value. */
public record ResourceAtomic(AddressOperands site, Component component, Operation update, Cell result, Cell value,
    Cell comparand)
    implements
      ResourceStep {
  @Override
  public boolean hasEffects() {
    return true;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    int lane = at.lane();
    machine.set(result, lane,
        storage.update(at, component, update, machine.get(value, lane), machine.get(comparand, lane)));
  }
}
