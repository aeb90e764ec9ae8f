package dev.dxilkit.executor.machine;

/** A function, as a range of the program's blocks. Running it as a step is a call. */
public record Routine(int start, int end) implements Step {
  @Override
  public void run(Machine machine, LaneSet active) {
    Scheduler scheduler = machine.scheduler();
    for (int run = 0; run < active.runs(); run++) {
      scheduler.add(start, active.start(run), active.end(run));
    }
    scheduler.run(machine, this);
    machine.setActive(active);
  }
}
