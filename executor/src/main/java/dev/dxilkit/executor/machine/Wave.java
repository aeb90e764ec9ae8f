package dev.dxilkit.executor.machine;

import java.util.Arrays;

/** A cursor over the waves of a set of lanes, which gives the active lanes of each in order. */
public final class Wave {
  private final int[] laneInWave;
  private final int size;
  private final int groupSize;
  private final int[] lanes;
  private LaneSet active = new LaneSet();
  private int run;
  private int next;
  private int count;
  private int first;

  Wave(int[] laneInWave, int size, int groupSize) {
    this.laneInWave = laneInWave;
    this.size = size;
    this.groupSize = groupSize;
    lanes = new int[size];
  }

  void reset(LaneSet set) {
    active = set;
    run = 0;
    next = set.start(0);
  }

  /** Moves to the next wave with an active lane, and tells whether there was one. */
  public boolean advance() {
    if (run == active.runs()) {
      return false;
    }
    first = next - laneInWave[next];
    int end = Math.min(first + size, (first / groupSize + 1) * groupSize);
    count = 0;
    while (run < active.runs() && next < end) {
      lanes[count++] = next++;
      if (next == active.end(run) && ++run < active.runs()) {
        next = active.start(run);
      }
    }
    return true;
  }

  /** Returns the number of active lanes. */
  public int count() {
    return count;
  }

  /** Returns the batch's lane that is the wave's {@code i}th active one. */
  public int lane(int i) {
    return lanes[i];
  }

  /** Returns the index within the wave of its {@code i}th active lane. */
  public int index(int i) {
    return lanes[i] - first;
  }

  /** Returns the batch's lane with this index in the wave, or a negative number if it is not active. */
  public int find(int index) {
    if (index < 0 || index >= size) {
      return -1;
    }
    return count == size || Arrays.binarySearch(lanes, 0, count, first + index) >= 0 ? first + index : -1;
  }
}
