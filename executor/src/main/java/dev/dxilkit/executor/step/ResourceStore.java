package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Texels;
import dev.dxilkit.executor.resource.View;

/** Writes component {@code index} of the values at a site. Of several lanes that write one place, the last wins. */
public record ResourceStore(Site site, Scalar type, int index, Cell value) implements RunStep {
  @Override
  public int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(site.handle(), from, to);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    View view = site.view(machine, from, true);
    int scale = site.scale(machine, from, view, type, index);
    if (scale == Range.TYPED) {
      Texels texels = new Texels(view, type);
      for (int lane = from; lane < to; lane++) {
        texels.store(site.element(machine, lane, view), index, machine.get(value, lane));
      }
    } else if (type.bits() == Integer.SIZE && Ramps.isWhole(machine, site, scale, from, to)) {
      view.writeWords(site.address(machine, from, view, scale) + (long) index * Integer.BYTES,
          machine.register(value.low()), from, to - from);
    } else if (type.bits() == Integer.SIZE) {
      scatter(view, machine.register(value.low()), machine.register(site.x().low()), scale,
          machine.register(site.y().low()), from, to);
    } else {
      for (int lane = from; lane < to; lane++) {
        long address = site.address(machine, lane, view, scale) + (long) index * type.bytes();
        view.write(address, type.bytes(), machine.get(value, lane));
      }
    }
  }

  private void scatter(View view, int[] values, int[] x, int scale, int[] y, int from, int to) {
    long skipped = (long) index * Integer.BYTES;
    for (int lane = from; lane < to; lane++) {
      view.writeWord(Site.address(x[lane], scale, y[lane]) + skipped, values[lane]);
    }
  }
}
