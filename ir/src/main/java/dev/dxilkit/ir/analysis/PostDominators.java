package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.analysis.ControlFlow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For each block, the first block that every path from it to an exit passes, and the branches that it depends on. */
public final class PostDominators {
  /** The blocks that can reach an exit, in post-order of a search against the edges. All exits join just after them. */
  private final List<BasicBlock> order = new ArrayList<>();
  /** By block id: 1 more than its index in {@link #order}, or 0. The other arrays go by that index. */
  private final int[] indices;
  private final int[] parents;
  private final SideTable<List<BasicBlock>> deciders;

  public PostDominators(ControlFlow flow) {
    indices = new int[flow.idLimit()];
    deciders = new SideTable<>(flow.idLimit());
    search(flow);
    parents = new int[order.size() + 1];
    Arrays.fill(parents, -1);
    boolean changed = true;
    while (changed) {
      changed = improve(flow);
    }
    for (int i = 0; i < order.size(); i++) {
      findDependents(flow, i);
    }
  }

  private void search(ControlFlow flow) {
    int[] nextEdges = new int[indices.length];
    boolean[] seen = new boolean[indices.length];
    List<BasicBlock> path = new ArrayList<>();
    for (BasicBlock exit : flow.blocks()) {
      if (flow.successors(exit).isEmpty()) {
        path.add(exit);
      }
      while (!path.isEmpty()) {
        BasicBlock block = path.getLast();
        List<BasicBlock> predecessors = flow.predecessors(block);
        if (nextEdges[block.id()] == predecessors.size()) {
          order.add(path.removeLast());
          indices[block.id()] = order.size();
          continue;
        }
        BasicBlock predecessor = predecessors.get(nextEdges[block.id()]++);
        if (!seen[predecessor.id()]) {
          seen[predecessor.id()] = true;
          path.add(predecessor);
        }
      }
    }
  }

  private boolean improve(ControlFlow flow) {
    boolean changed = false;
    for (int i = order.size() - 1; i >= 0; i--) {
      List<BasicBlock> successors = flow.successors(order.get(i));
      int parent = successors.isEmpty() ? order.size() : -1;
      for (int edge = 0; edge < successors.size(); edge++) {
        int other = indices[successors.get(edge).id()] - 1;
        if (other >= 0 && parents[other] >= 0) {
          parent = parent < 0 ? other : common(parent, other);
        }
      }
      changed |= parents[i] != parent;
      parents[i] = parent;
    }
    return changed;
  }

  private int common(int first, int second) {
    int a = first;
    int b = second;
    while (a != b) {
      if (a < b) {
        a = parents[a];
      } else {
        b = parents[b];
      }
    }
    return a;
  }

  private void findDependents(ControlFlow flow, int index) {
    BasicBlock branching = order.get(index);
    List<BasicBlock> successors = flow.successors(branching);
    for (int edge = 0; successors.size() > 1 && edge < successors.size(); edge++) {
      for (int i = indices[successors.get(edge).id()] - 1; i >= 0 && i != parents[index]; i = parents[i]) {
        List<BasicBlock> known = deciders.get(order.get(i));
        if (known == null) {
          known = new ArrayList<>(2);
          deciders.set(order.get(i), known);
        } else if (known.getLast().equals(branching)) {
          break;
        }
        known.add(branching);
      }
    }
  }

  /** Whether any path leaves the function from a block. */
  public boolean reachesExit(BasicBlock block) {
    return indices[block.id()] > 0;
  }

  /** Where the paths from a block meet again; null if they do not. */
  public @Nullable BasicBlock parent(BasicBlock block) {
    int index = indices[block.id()] - 1;
    return index < 0 || parents[index] == order.size() ? null : order.get(parents[index]);
  }

  /** The blocks whose branches decide whether this one runs. */
  public List<BasicBlock> deciders(BasicBlock block) {
    List<BasicBlock> known = deciders.get(block);
    return known == null ? List.of() : known;
  }
}
