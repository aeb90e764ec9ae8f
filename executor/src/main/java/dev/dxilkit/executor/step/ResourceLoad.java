package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Texels;
import dev.dxilkit.executor.resource.View;

/** Reads component {@code index} of the values at a site. */
public record ResourceLoad(Site site, Scalar type, int index, Cell result) implements RunStep {
  @Override
  public int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(site.handle(), from, to);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    View view = site.view(machine, from, false);
    int scale = site.scale(machine, from, view, type, index);
    if (scale == Range.TYPED) {
      Texels texels = new Texels(view, type);
      for (int lane = from; lane < to; lane++) {
        machine.set(result, lane, texels.load(site.element(machine, lane, view), index));
      }
    } else if (type.bits() == Integer.SIZE && Ramps.isWhole(machine, site, scale, from, to)) {
      view.readWords(site.address(machine, from, view, scale) + (long) index * Integer.BYTES,
          machine.register(result.low()), from, to - from);
    } else if (type.bits() == Integer.SIZE) {
      gather(view, machine.register(result.low()), machine.register(site.x().low()), scale,
          machine.register(site.y().low()), from, to);
    } else {
      for (int lane = from; lane < to; lane++) {
        long address = site.address(machine, lane, view, scale) + (long) index * type.bytes();
        machine.set(result, lane, view.read(address, type.bytes()) & type.mask());
      }
    }
  }

  private void gather(View view, int[] into, int[] x, int scale, int[] y, int from, int to) {
    long skipped = (long) index * Integer.BYTES;
    for (int lane = from; lane < to; lane++) {
      into[lane] = view.readWord(Site.address(x[lane], scale, y[lane]) + skipped);
    }
  }
}
