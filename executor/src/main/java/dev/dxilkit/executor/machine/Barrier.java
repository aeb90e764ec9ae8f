package dev.dxilkit.executor.machine;

/**
 * A barrier. A group's lanes move together, so all that is left of waiting is to check that none went another way.
 *
 * @param waits whether the group's threads meet here
 * @param ordersShared whether it orders group-shared memory
 * @param ordersUavs whether it orders buffers and textures
 */
public record Barrier(boolean waits, boolean ordersShared, boolean ordersUavs) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    int size = machine.groupSize();
    for (int run = 0; waits && machine.host().isStrict() && run < active.runs(); run++) {
      int start = active.start(run);
      int end = active.end(run);
      if (start % size != 0) {
        throw missed(machine, start, start - 1);
      }
      if (end % size != 0) {
        throw missed(machine, start + (end - start) / size * size, end);
      }
    }
    machine.host().pass(this, active);
  }

  private static Fault missed(Machine machine, int waiting, int absent) {
    return new Fault(waiting,
        "waits at a barrier that " + machine.host().describe(absent) + " does not reach with it");
  }
}
