package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.machine.LaneSet;

/**
 * Who last wrote a place, and since which barrier. Compilers may lay out two branches in either order, so what threads
 * in different branches do to one place has no one right result.
 */
final class History {
  private int lane = -1;
  private int epoch;
  private long bits;
  /** Two threads stored different values, so the place may hold either. */
  private boolean contested;
  private boolean disordered;

  void store(int writer, int now, long value) {
    contested = lane >= 0 && epoch == now && (contested || (lane != writer && bits != value));
    lane = writer;
    epoch = now;
    bits = value;
  }

  /** Notes an atomic, and tells whether its result depends on the order of branches. */
  boolean update(int writer, int now, LaneSet active) {
    disordered = isUncertain(now, active) || (disordered && epoch == now);
    lane = writer;
    epoch = now;
    return disordered;
  }

  /** Tells whether a load's result depends on the order of threads or branches. */
  boolean isUncertain(int now, LaneSet active) {
    return contested || (lane >= 0 && epoch == now && !active.contains(lane));
  }

  boolean isContested() {
    return contested;
  }

  void contest() {
    contested = true;
  }
}
