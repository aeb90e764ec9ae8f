package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.analysis.ControlFlow;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For each block, the nearest one that every path from it to the function's end passes. */
final class PostDominators {
  private static final int UNKNOWN = -1;

  private final ControlFlow flow;
  private final List<BasicBlock> order;
  /** By position in the reverse post-order. The position after the last stands for the function's end. */
  private final int[] parents;
  /** Each position's rank in a search backward from the end, in which a parent comes before its children. */
  private final int[] ranks;

  PostDominators(ControlFlow flow) {
    this.flow = flow;
    this.order = flow.reversePostOrder();
    int end = order.size();
    parents = new int[end + 1];
    ranks = new int[end + 1];
    Arrays.fill(parents, UNKNOWN);
    Arrays.fill(ranks, UNKNOWN);
    ranks[end] = 0;
    parents[end] = end;
    int[] backward = searchBackward();
    for (boolean changed = true; changed;) {
      changed = false;
      for (int position : backward) {
        int parent = meetSuccessors(position);
        changed |= parent != parents[position];
        parents[position] = parent;
      }
    }
  }

  /** The immediate post-dominator, or null if that is the function's end. */
  @Nullable
  BasicBlock parent(BasicBlock block) {
    int parent = parents[flow.position(block)];
    return parent == UNKNOWN || parent == order.size() ? null : order.get(parent);
  }

  /** Whether a walk in reverse post-order has passed {@code to} when it has done {@code from}. */
  boolean isBackEdge(BasicBlock from, BasicBlock to) {
    return flow.position(to) <= flow.position(from);
  }

  /** The positions from which the end can be reached, nearest first. */
  private int[] searchBackward() {
    int[] found = new int[order.size()];
    int count = 0;
    for (int position = 0; position < order.size(); position++) {
      if (flow.successors(order.get(position)).isEmpty()) {
        found[count++] = position;
        ranks[position] = count;
      }
    }
    for (int next = 0; next < count; next++) {
      for (BasicBlock predecessor : flow.predecessors(order.get(found[next]))) {
        int position = flow.position(predecessor);
        if (position >= 0 && ranks[position] == UNKNOWN) {
          found[count++] = position;
          ranks[position] = count;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  private int meetSuccessors(int position) {
    int common = order.size();
    boolean first = true;
    for (BasicBlock successor : flow.successors(order.get(position))) {
      int other = flow.position(successor);
      if (parents[other] != UNKNOWN) {
        common = first ? other : meet(common, other);
        first = false;
      }
    }
    return common;
  }

  private int meet(int one, int other) {
    int left = one;
    int right = other;
    while (left != right) {
      if (ranks[left] > ranks[right]) {
        left = parents[left];
      } else {
        right = parents[right];
      }
    }
    return left;
  }
}
