package dev.dxilkit.executor.machine;

import java.util.Arrays;

/** A set of lanes, as runs of neighbours. After {@link #normalize} they are in order and do not touch. */
public final class LaneSet {
  private static final int SHIFT = 16;
  private static final int MASK = (1 << SHIFT) - 1;

  private int[] runs = new int[4];
  private int count;
  private boolean sorted = true;

  /** Returns the number of runs. */
  public int runs() {
    return count;
  }

  /** Returns the first lane of a run. */
  public int start(int run) {
    return runs[run] >>> SHIFT;
  }

  /** Returns the lane after a run. */
  public int end(int run) {
    return runs[run] & MASK;
  }

  /** Tells whether a lane is in the set. */
  public boolean contains(int lane) {
    for (int run = 0; run < count; run++) {
      if (lane >= start(run) && lane < end(run)) {
        return true;
      }
    }
    return false;
  }

  int size() {
    int size = 0;
    for (int run = 0; run < count; run++) {
      size += end(run) - start(run);
    }
    return size;
  }

  /** Becomes those lanes of another set that have a given word in a register. */
  LaneSet select(LaneSet from, int[] register, int wanted) {
    clear();
    for (int run = 0; run < from.count; run++) {
      for (int lane = from.start(run); lane < from.end(run); lane++) {
        if (register[lane] == wanted) {
          add(lane, lane + 1);
        }
      }
    }
    return this;
  }

  /** Adds lanes that are not in the set yet. */
  void add(int from, int to) {
    if (count > 0 && end(count - 1) == from) {
      runs[count - 1] += to - from;
      return;
    }
    sorted &= count == 0 || end(count - 1) < from;
    if (count == runs.length) {
      runs = Arrays.copyOf(runs, 2 * count);
    }
    runs[count++] = (from << SHIFT) | to;
  }

  void normalize() {
    if (!sorted) {
      Arrays.sort(runs, 0, count);
      int unmerged = count;
      clear();
      for (int run = 0; run < unmerged; run++) {
        add(start(run), end(run));
      }
    }
  }

  void clear() {
    count = 0;
    sorted = true;
  }
}
