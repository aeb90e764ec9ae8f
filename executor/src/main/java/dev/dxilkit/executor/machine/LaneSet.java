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
