package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;

/** The operands with which an op names a place in a buffer or texture: see {@link Location}. */
public record AddressOperands(Cell handle, Cell x, Cell y, Cell z, Cell level) {
  /** A resource as a whole, or one of its levels. */
  public static AddressOperands of(Cell handle, Cell level) {
    return new AddressOperands(handle, Cell.ZERO, Cell.ZERO, Cell.ZERO, level);
  }

  /** Returns where a lane points. */
  public Location locate(Machine machine, Range range, int lane) {
    return new Location(lane, range, machine.getInt(x, lane), machine.getInt(y, lane), machine.getInt(z, lane),
        machine.getInt(level, lane));
  }

  /** Returns the bytes for each step of x if these lanes' components can be moved as plain words, and else 0. */
  public int wordScale(Machine machine, View view, Component component, int from, int to) {
    return machine.endOfEqual(y, from, to) < to
        ? 0
        : view.wordScale(machine.handles().range(handle, from), component, machine.register(x.low()),
            machine.getInt(y, from), from, to);
  }

  /** Returns what to add to x times that scale. */
  public long wordOffset(Machine machine, Component component, int lane) {
    return machine.getInt(y, lane) + (long) component.index() * Integer.BYTES;
  }
}
