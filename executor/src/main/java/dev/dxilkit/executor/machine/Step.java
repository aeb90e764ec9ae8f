package dev.dxilkit.executor.machine;

/**
 * One decoded operation. It writes its own registers only, and a lane that is not active must find there what it left.
 * A step holds no state, so that one program serves any number of runs.
 */
public interface Step {
  /** Runs for the active lanes, of which there is at least one. */
  void run(Machine machine, LaneSet active);
}
