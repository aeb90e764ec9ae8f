package dev.dxilkit.executor.machine;

import java.util.BitSet;
import java.util.List;

/** The lanes that wait at each block. */
final class Scheduler {
  private final Block[] blocks;
  private final LaneSet[] waiting;
  private final BitSet ready = new BitSet();
  private final BitSet visited = new BitSet();

  /** No block before this one is ready, which spares a search from the start. */
  private int earliest;
  private long executed;

  Scheduler(List<Block> blocks) {
    this.blocks = blocks.toArray(new Block[0]);
    waiting = new LaneSet[this.blocks.length];
    for (int i = 0; i < waiting.length; i++) {
      waiting[i] = new LaneSet();
    }
    // This bit ends every search, and keeps the set from shrinking and growing all the time.
    ready.set(waiting.length);
  }

  BitSet visited() {
    return visited;
  }

  long executed() {
    return executed;
  }

  /** Forgets the last run, which a fault may have left unfinished. */
  void reset() {
    for (int block = visited.nextSetBit(0); block >= 0; block = visited.nextSetBit(block + 1)) {
      waiting[block].clear();
    }
    visited.clear();
    executed = 0;
    ready.clear(0, waiting.length);
  }

  void add(int block, int from, int to) {
    LaneSet lanes = waiting[block];
    if (lanes.runs() == 0) {
      ready.set(block);
      visited.set(block);
      earliest = Math.min(earliest, block);
    }
    lanes.add(from, to);
  }

  /**
   * Runs a function until all lanes have returned. Its blocks come before those of its callers. No block jumps to
   * itself, since loops go round by way of a block of their own.
   */
  void run(Machine machine, Routine routine) {
    for (int next = ready.nextSetBit(earliest); next < routine.end(); next = ready.nextSetBit(earliest)) {
      ready.clear(next);
      earliest = next;
      LaneSet active = waiting[next];
      active.normalize();
      machine.setActive(active);
      executed += (long) blocks[next].instructions() * active.size();
      blocks[next].run(machine, active);
      active.clear();
    }
  }
}
