package dev.dxilkit.executor.machine;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sends each lane along the edge for its value of a selector. Every kind of jump is one of these. */
public final class Branch implements Step {
  private final Cell selector;
  private final long[] values;
  private final Edge[] edges;
  private final Edge otherwise;

  /** Makes a branch with an edge for some values, and one for the rest. */
  public Branch(Cell selector, SortedMap<Long, Edge> cases, Edge otherwise) {
    this.selector = selector;
    this.otherwise = otherwise;
    edges = cases.values().toArray(new Edge[0]);
    values = new long[edges.length];
    int i = 0;
    for (long value : cases.keySet()) {
      values[i++] = value;
    }
  }

  /** Makes an unconditional jump. */
  public Branch(Edge edge) {
    this(Cell.ZERO, new TreeMap<>(), edge);
  }

  @Override
  public void run(Machine machine, LaneSet active) {
    if (machine.isUniform(selector.low()) && machine.isUniform(selector.high())) {
      edgeOf(machine, 0).take(machine, active);
      return;
    }
    for (int run = 0; run < active.runs(); run++) {
      int from = active.start(run);
      while (from < active.end(run)) {
        int to = machine.endOfEqual(selector, from, active.end(run));
        edgeOf(machine, from).take(machine, from, to);
        from = to;
      }
    }
  }

  private Edge edgeOf(Machine machine, int lane) {
    int match = Arrays.binarySearch(values, machine.get(selector, lane));
    return match < 0 ? otherwise : edges[match];
  }
}
