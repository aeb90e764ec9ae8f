package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;

/** Shows the host each lane's access of a resource that may be written. */
public record ResourceWatch(AccessKind kind, Site site, Component component, Cell stored) implements ResourceStep {
  /** What a helper lane reads cannot matter. */
  @Override
  public boolean hasEffects() {
    return true;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    if (storage instanceof View view && view.isWritable()) {
      machine.host().touch(kind, view, site.handle(), at, component, machine.get(stored, at.lane()));
    }
  }
}
