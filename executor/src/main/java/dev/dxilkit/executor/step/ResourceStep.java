package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Storage;
import dev.dxilkit.executor.resource.View;

/** A step that works on the buffer or texture of a site, one lane after another. */
interface ResourceStep extends RunStep {
  AddressOperands site();

  /** Tells whether the step changes the resource, which a helper lane never does. */
  default boolean hasEffects() {
    return false;
  }

  @Override
  default void run(Machine machine, LaneSet active) {
    RunStep.super.run(machine, hasEffects() ? machine.helpers(active, false) : active);
  }

  @Override
  default int endOfAlike(Machine machine, int from, int to) {
    return machine.endOfEqual(site().handle(), from, to);
  }

  @Override
  default void run(Machine machine, int from, int to) {
    Cell handle = site().handle();
    Storage storage = machine.handles().descriptor(handle, from, Storage.class);
    if (storage instanceof View view && movesWords(machine, view, from, to)) {
      return;
    }
    Range range = machine.handles().range(handle, from);
    for (int lane = from; lane < to; lane++) {
      try {
        run(machine, storage, site().locate(machine, range, lane));
      } catch (Misuse misuse) {
        throw machine.handles().misuse(handle, lane, storage, misuse.getMessage());
      }
    }
  }

  /** Serves all these lanes at once, if they are the usual case. */
  default boolean movesWords(Machine machine, View view, int from, int to) {
    return false;
  }

  void run(Machine machine, Storage storage, Location at);
}
