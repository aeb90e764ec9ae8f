package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Bytes;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;

/** Writes one component of the values at a site. Of several lanes that write one place, the last wins. */
public record ResourceStore(AddressOperands site, Component component, Cell value) implements ResourceStep {
  @Override
  public boolean hasEffects() {
    return true;
  }

  @Override
  public boolean movesWords(Machine machine, View view, int from, int to) {
    int scale = view.isWritable() ? site.wordScale(machine, view, component, from, to) : 0;
    if (scale == 0) {
      return false;
    }
    Bytes bytes = view.bytes();
    int[] x = machine.register(site.x().low());
    int[] values = machine.register(value.low());
    long offset = site.wordOffset(machine, component, from);
    if (Ramps.isWhole(x, scale, from, to)) {
      bytes.writeWords((long) x[from] * scale + offset, values, from, to - from);
    } else {
      for (int lane = from; lane < to; lane++) {
        bytes.writeWord(Integer.toUnsignedLong(x[lane]) * scale + offset, values[lane]);
      }
    }
    return true;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    storage.store(at, component, machine.get(value, at.lane()));
  }
}
