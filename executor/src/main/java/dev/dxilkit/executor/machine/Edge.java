package dev.dxilkit.executor.machine;

/** The way from one block to another, with the register copies that give the target's phis their values. */
public final class Edge {
  private final int target;
  private final int[] copies;

  /** The copies are pairs of a source and a destination, and are made in order. */
  public Edge(int target, int... copies) {
    this.target = target;
    this.copies = copies.clone();
  }

  void take(Machine machine, LaneSet lanes) {
    for (int run = 0; run < lanes.runs(); run++) {
      take(machine, lanes.start(run), lanes.end(run));
    }
  }

  void take(Machine machine, int from, int to) {
    for (int i = 0; i < copies.length; i += 2) {
      machine.copy(copies[i], copies[i + 1], from, to);
    }
    machine.scheduler().add(target, from, to);
  }
}
