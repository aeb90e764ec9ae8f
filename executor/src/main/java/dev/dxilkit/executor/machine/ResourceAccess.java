package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;

/** An access of one component of a resource, which the host is shown if it may be written. */
public record ResourceAccess(AccessKind kind, Site site, Component component, Cell stored) implements Step {
  /** What a helper lane reads cannot matter. */
  @Override
  public void run(Machine machine, LaneSet all) {
    LaneSet active = machine.helpers(all, false);
    for (int run = 0; run < active.runs(); run++) {
      for (int from = active.start(run), to; from < active.end(run); from = to) {
        to = machine.endOfEqual(site.handle(), from, active.end(run));
        // A rasterizer-ordered view has an order of its own.
        if (machine.handles().descriptor(site.handle(), from, Storage.class) instanceof View view && view.isWritable()
            && !machine.handles().range(site.handle(), from).ordered()) {
          machine.host().touch(this, view, from, to);
        }
      }
    }
  }
}
