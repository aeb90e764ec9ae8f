package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.SideTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The edges of a function's blocks as they were when this was made. It holds while they keep their terminators. */
public final class ControlFlow {
  private final List<BasicBlock> blocks;
  private final SideTable<List<BasicBlock>> successors;
  private final SideTable<List<BasicBlock>> predecessors;
  private final List<BasicBlock> preOrder;
  private final List<BasicBlock> reversePostOrder;
  private final int[] positions;
  /** By id, the block from which the depth-first search reached a block. */
  private final @Nullable BasicBlock[] searchParents;

  /** Analyses a function with a body. */
  public ControlFlow(Function function) {
    positions = new int[function.blockIdLimit()];
    searchParents = new BasicBlock[positions.length];
    successors = new SideTable<>(positions.length);
    predecessors = new SideTable<>(positions.length);
    blocks = function.blocks();
    preOrder = new ArrayList<>(blocks.size());
    reversePostOrder = new ArrayList<>(blocks.size());
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      successors.set(block, block.successors());
      predecessors.set(block, new ArrayList<>(2));
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      List<BasicBlock> targets = successors(block);
      for (int i = 0; i < targets.size(); i++) {
        predecessors(targets.get(i)).add(block);
      }
    }
    search(function.entry());
  }

  private void search(BasicBlock entry) {
    int[] nextEdges = new int[positions.length];
    Arrays.fill(positions, -1);
    positions[entry.id()] = 0;
    preOrder.add(entry);
    for (BasicBlock current = entry; current != null;) {
      List<BasicBlock> targets = successors(current);
      if (nextEdges[current.id()] == targets.size()) {
        reversePostOrder.add(current);
        current = searchParents[current.id()];
        continue;
      }
      BasicBlock target = targets.get(nextEdges[current.id()]++);
      if (positions[target.id()] < 0) {
        positions[target.id()] = 0;
        searchParents[target.id()] = current;
        preOrder.add(target);
        current = target;
      }
    }
    Collections.reverse(reversePostOrder);
    for (int i = 0; i < reversePostOrder.size(); i++) {
      positions[reversePostOrder.get(i).id()] = i;
    }
  }

  /** All blocks in layout order. */
  public List<BasicBlock> blocks() {
    return blocks;
  }

  /** The size of a side table for the blocks. */
  public int idLimit() {
    return positions.length;
  }

  /** The targets of a block, each once for every edge. */
  public List<BasicBlock> successors(BasicBlock block) {
    return Objects.requireNonNull(successors.get(block));
  }

  /** The blocks that branch to a block, reachable or not, in layout order, each once for every edge. */
  public List<BasicBlock> predecessors(BasicBlock block) {
    return Objects.requireNonNull(predecessors.get(block));
  }

  /** The reachable blocks, each before its successors except along back edges. */
  public List<BasicBlock> reversePostOrder() {
    return reversePostOrder;
  }

  /** A block's index in {@link #reversePostOrder}, or -1 if it is unreachable. */
  public int position(BasicBlock block) {
    return positions[block.id()];
  }

  public boolean isReachable(BasicBlock block) {
    return position(block) >= 0;
  }

  List<BasicBlock> preOrder() {
    return preOrder;
  }

  int searchParent(BasicBlock block) {
    return Objects.requireNonNull(searchParents[block.id()]).id();
  }
}
