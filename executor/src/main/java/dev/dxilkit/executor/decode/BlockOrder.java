package dev.dxilkit.executor.decode;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.analysis.ControlFlow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * Orders a function's blocks so that running the earliest one first brings threads together as soon as possible. Each
 * block comes after all that lead to it, and a loop's blocks stay together. They are followed by the loop's turn,
 * where threads wait until all have finished the iteration.
 */
final class BlockOrder {
  private static final int NO_LOOP = -1;

  /** A block or, if {@code turn}, the end of the loop that it heads. */
  record Entry(BasicBlock block, boolean turn) {}

  private final ControlFlow flow;
  private final List<BasicBlock> blocks;
  private final List<Entry> entries = new ArrayList<>();

  // By position in reverse post-order. A header's loop is the one around its own.
  private final int[] loop;
  private final boolean[] isHeader;
  private final int[] place;
  private final int[] turnPlace;

  BlockOrder(Function function) {
    flow = new ControlFlow(function);
    blocks = flow.reversePostOrder();
    loop = new int[blocks.size()];
    isHeader = new boolean[loop.length];
    place = new int[loop.length];
    turnPlace = new int[loop.length];
    findLoops();
    sort();
  }

  List<Entry> entries() {
    return entries;
  }

  /** Returns the index of a block's entry. */
  int placeOf(BasicBlock block) {
    return place[flow.position(block)];
  }

  /** Returns the index of the entry where threads wait after an edge. */
  int destination(BasicBlock from, BasicBlock to) {
    return flow.position(to) <= flow.position(from) ? turnPlace[flow.position(to)] : placeOf(to);
  }

  /** Walks back from each loop's latches, inner loops first, and treats a finished loop as its header. */
  private void findLoops() {
    Arrays.fill(loop, NO_LOOP);
    int[] outermost = new int[loop.length];
    for (int i = 0; i < outermost.length; i++) {
      outermost[i] = i;
    }
    Deque<Integer> work = new ArrayDeque<>();
    for (int header = loop.length - 1; header >= 0; header--) {
      pushPredecessors(header, header, work);
      isHeader[header] = !work.isEmpty();
      while (!work.isEmpty()) {
        int block = find(outermost, work.pop());
        if (block < header) {
          throw new Refusal("cannot run a loop with more than one entry, which DXIL forbids");
        }
        if (block != header) {
          loop[block] = header;
          outermost[block] = header;
          pushPredecessors(block, 0, work);
        }
      }
    }
  }

  private void pushPredecessors(int block, int least, Deque<Integer> work) {
    for (BasicBlock predecessor : flow.predecessors(blocks.get(block))) {
      if (flow.isReachable(predecessor) && flow.position(predecessor) >= least) {
        work.push(flow.position(predecessor));
      }
    }
  }

  private static int find(int[] parent, int start) {
    int node = start;
    while (parent[node] != node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  /** Within one loop, reverse post-order is already right, if each inner loop is put whole where its header is. */
  private void sort() {
    int[] size = new int[loop.length];
    int total = 0;
    for (int block = loop.length - 1; block >= 0; block--) {
      size[block] += isHeader[block] ? 2 : 1;
      if (loop[block] == NO_LOOP) {
        total += size[block];
      } else {
        size[loop[block]] += size[block];
      }
    }
    Entry[] sorted = new Entry[total];
    int[] nextInLoop = new int[loop.length + 1];
    for (int block = 0; block < loop.length; block++) {
      place[block] = nextInLoop[loop[block] + 1];
      nextInLoop[loop[block] + 1] += size[block];
      nextInLoop[block + 1] = place[block] + 1;
      sorted[place[block]] = new Entry(blocks.get(block), false);
      if (isHeader[block]) {
        turnPlace[block] = place[block] + size[block] - 1;
        sorted[turnPlace[block]] = new Entry(blocks.get(block), true);
      }
    }
    Collections.addAll(entries, sorted);
  }
}
