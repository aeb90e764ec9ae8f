package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dominator tree of a function, by the Semi-NCA algorithm, with dominance queries in constant time. */
public final class Dominators {
  private final List<BasicBlock> order;
  /** For each block id, its index in the search's pre-order, or -1. The other arrays go by that index. */
  private final int[] indices;
  private final int[] parents;
  private final int[] treeStarts;
  private final int[] treeSizes;
  private final List<List<BasicBlock>> children = new ArrayList<>();
  /** By instruction id: its place in its block, from 1, once a query has needed it or a later one. */
  private int[] places = {};

  public Dominators(ControlFlow flow) {
    order = flow.preOrder();
    indices = new int[flow.idLimit()];
    parents = new int[order.size()];
    treeStarts = new int[order.size()];
    treeSizes = new int[order.size()];
    Arrays.fill(indices, -1);
    for (int i = 0; i < order.size(); i++) {
      indices[order.get(i).id()] = i;
      parents[i] = i == 0 ? 0 : indices[flow.searchParent(order.get(i))];
      children.add(new ArrayList<>(2));
    }
    linkTree(semidominators(flow));
    numberTree(flow);
  }

  /**
   * A block's parent becomes the nearest dominator of its search parent that is not past its semidominator. Each block
   * also gets a jump to a further ancestor, at skew-binary distances, so that the climb takes logarithmic time.
   */
  private void linkTree(int[] semidominators) {
    int[] jumps = new int[order.size()];
    int[] depths = new int[order.size()];
    for (int i = 1; i < order.size(); i++) {
      int parent = parents[i];
      while (parent > semidominators[i]) {
        parent = jumps[parent] > semidominators[i] ? jumps[parent] : parents[parent];
      }
      int jump = jumps[parent];
      parents[i] = parent;
      depths[i] = depths[parent] + 1;
      jumps[i] = depths[parent] - depths[jump] == depths[jump] - depths[jumps[jump]] ? jumps[jump] : parent;
      children.get(parent).add(order.get(i));
    }
  }

  private int[] semidominators(ControlFlow flow) {
    int[] semidominators = new int[order.size()];
    int[] ancestors = parents.clone();
    int[] lowest = new int[order.size()];
    int[] path = new int[order.size()];
    for (int i = order.size() - 1; i > 0; i--) {
      int best = parents[i];
      for (BasicBlock predecessor : flow.predecessors(order.get(i))) {
        int from = indices[predecessor.id()];
        if (from > i) {
          best = Math.min(best, compress(from, i, ancestors, lowest, path));
        } else if (from >= 0) {
          best = Math.min(best, from);
        }
      }
      semidominators[i] = best;
      lowest[i] = best;
    }
    return semidominators;
  }

  /** The lowest semidominator among {@code node} and its ancestors past {@code limit}; shortens that path. */
  private static int compress(int node, int limit, int[] ancestors, int[] lowest, int[] path) {
    int length = 0;
    for (int step = node; ancestors[step] > limit; step = ancestors[step]) {
      path[length++] = step;
    }
    while (length > 0) {
      int step = path[--length];
      lowest[step] = Math.min(lowest[step], lowest[ancestors[step]]);
      ancestors[step] = ancestors[ancestors[step]];
    }
    return lowest[node];
  }

  private void numberTree(ControlFlow flow) {
    Arrays.fill(treeSizes, 1);
    for (int i = order.size() - 1; i > 0; i--) {
      treeSizes[parents[i]] += treeSizes[i];
    }
    int[] used = new int[order.size()];
    for (int position = 1; position < order.size(); position++) {
      int i = indices[flow.reversePostOrder().get(position).id()];
      treeStarts[i] = treeStarts[parents[i]] + 1 + used[parents[i]];
      used[parents[i]] += treeSizes[i];
    }
  }

  /** The immediate dominator; null for the entry and for unreachable blocks. */
  public @Nullable BasicBlock parent(BasicBlock block) {
    int index = indices[block.id()];
    return index <= 0 ? null : order.get(parents[index]);
  }

  /** The blocks that {@code block} immediately dominates. */
  public List<BasicBlock> children(BasicBlock block) {
    int index = indices[block.id()];
    return index < 0 ? List.of() : children.get(index);
  }

  /** The reachable blocks, each before all that it dominates, and after its predecessors but for back edges. */
  public List<BasicBlock> preOrder() {
    BasicBlock[] blocks = new BasicBlock[order.size()];
    for (int i = 0; i < blocks.length; i++) {
      blocks[treeStarts[i]] = order.get(i);
    }
    return Arrays.asList(blocks);
  }

  /** Whether every path from the entry to {@code block} has {@code dominator}: true if they are one, or none exists. */
  public boolean dominates(BasicBlock dominator, BasicBlock block) {
    int above = indices[dominator.id()];
    int below = indices[block.id()];
    if (below < 0 || above < 0) {
      return below < 0;
    }
    return treeStarts[below] >= treeStarts[above] && treeStarts[below] < treeStarts[above] + treeSizes[above];
  }

  /** Whether an instruction's operand is defined on every path to it. */
  public boolean isAvailable(Instruction user, int operand) {
    if (!(user.operand(operand) instanceof Instruction definition)) {
      return true;
    }
    if (user.opcode() == Opcode.PHI) {
      return dominates(definition.block(), user.incomingBlock(operand));
    }
    return dominates(definition, user) || indices[user.block().id()] < 0;
  }

  /** Whether every path to {@code later} passes {@code earlier} before. No instruction may move between queries. */
  public boolean dominates(Instruction earlier, Instruction later) {
    return earlier.block().equals(later.block()) ? place(earlier) < place(later)
        : dominates(earlier.block(), later.block());
  }

  private int place(Instruction instruction) {
    if (instruction.id() >= places.length) {
      places = Arrays.copyOf(places, instruction.function().valueIdLimit());
    }
    if (places[instruction.id()] == 0) {
      // Numbering no further than is asked saves a walk of its own for a caller that goes through the block in order.
      int place = 0;
      Instruction numbered = instruction;
      for (; numbered != null && places[numbered.id()] == 0; numbered = numbered.previous()) {
        place++;
      }
      place += numbered == null ? 0 : places[numbered.id()];
      for (Instruction each = instruction; each != null && places[each.id()] == 0; each = each.previous()) {
        places[each.id()] = place--;
      }
    }
    return places[instruction.id()];
  }
}
