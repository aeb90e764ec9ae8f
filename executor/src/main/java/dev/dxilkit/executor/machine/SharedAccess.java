package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.math.Scalar;

/**
 * An access of one scalar of group-shared memory, which the host is shown.
 *
 * @param offset the scalar's distance from where the pointer points
 * @param value what is stored, or what was loaded
 */
public record SharedAccess(AccessKind kind, Scalar type, Cell pointer, int offset, Cell value) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    machine.host().share(machine, this, active);
  }
}
