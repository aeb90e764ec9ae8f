package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;

/** An access of one component of a resource, which the host is shown if it may be written. */
public record ResourceAccess(AccessKind kind, AddressOperands site, Component component, Cell stored) implements Step {
  /** What a helper lane reads cannot matter. */
  @Override
  public void run(Machine machine, LaneSet all) {
    if (!machine.host().watchesResources()) {
      return;
    }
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

  /** Gives some lanes the first unit of the view that each touches, or -1: see {@link View#unitBytes}. */
  public void findUnits(Machine machine, View view, int untypedBytes, int[] units, int from, int to) {
    int scale = view.unitBytes(untypedBytes) == Integer.BYTES ? site.wordScale(machine, view, component, from, to) : 0;
    if (scale > 0) {
      int[] x = machine.register(site.x().low());
      long offset = site.wordOffset(machine, component, from);
      for (int lane = from; lane < to; lane++) {
        units[lane] = view.bytes().wordIndex(Integer.toUnsignedLong(x[lane]) * scale + offset);
      }
      return;
    }
    Range range = machine.handles().range(site.handle(), from);
    for (int lane = from; lane < to; lane++) {
      units[lane] = (int) view.unit(site.locate(machine, range, lane), component, untypedBytes);
    }
  }
}
