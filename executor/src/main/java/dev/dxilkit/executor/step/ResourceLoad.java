package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Bytes;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;
import java.util.Arrays;

/** Reads one component of the values at a site. */
public record ResourceLoad(AddressOperands site, Component component, Cell result) implements ResourceStep {
  @Override
  public boolean movesWords(Machine machine, View view, int from, int to) {
    int scale = site.wordScale(machine, view, component, from, to);
    if (scale == 0) {
      return false;
    }
    Bytes bytes = view.bytes();
    int[] x = machine.register(site.x().low());
    int[] into = machine.register(result.low());
    long offset = site.wordOffset(machine, component, from);
    if (machine.isUniform(site.x().low())) {
      Arrays.fill(into, from, to, bytes.readWord(Integer.toUnsignedLong(x[from]) * scale + offset));
    } else if (Ramps.isWhole(x, scale, from, to)) {
      bytes.readWords((long) x[from] * scale + offset, into, from, to - from);
    } else {
      for (int lane = from; lane < to; lane++) {
        into[lane] = bytes.readWord(Integer.toUnsignedLong(x[lane]) * scale + offset);
      }
    }
    return true;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    machine.set(result, at.lane(), storage.load(at, component));
  }
}
