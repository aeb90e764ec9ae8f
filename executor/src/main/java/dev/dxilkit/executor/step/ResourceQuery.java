package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Storage;

/** Asks a buffer or texture for something other than its contents. */
public record ResourceQuery(Kind kind, AddressOperands site, Component component, Cell result) implements ResourceStep {
  /** What is asked. The counter goes down if the site's level, of 8 bits, is negative. */
  public enum Kind {
    DIMENSION, MAPPED, SAMPLE_POSITION, COUNTER
  }

  @Override
  public boolean hasEffects() {
    return kind == Kind.COUNTER;
  }

  @Override
  public void run(Machine machine, Storage storage, Location at) {
    machine.set(result, at.lane(), switch (kind) {
      case DIMENSION -> storage.dimension(at, component);
      case MAPPED -> storage.isMapped(at, component) ? 1 : 0;
      case SAMPLE_POSITION -> storage.samplePosition(at, component);
      case COUNTER -> storage.count(at.lane(), (byte) at.level() >= 0);
    });
  }
}
