package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The edges of a function's blocks as they were when this was made. Making it numbers the blocks
 * ({@link Function#numberBlocks}); it holds while they keep those ids and their terminators.
 */
public final class ControlFlow {
  private final List<BasicBlock> blocks;
  private final List<List<BasicBlock>> successors = new ArrayList<>();
  private final List<List<BasicBlock>> predecessors = new ArrayList<>();
  private final List<BasicBlock> preOrder = new ArrayList<>();
  private final List<BasicBlock> reversePostOrder = new ArrayList<>();
  private final int[] positions;
  /** For each block, the id of the block from which the depth-first search reached it. */
  private final int[] searchParents;

  /** Analyses a function with a body. */
  public ControlFlow(Function function) {
    positions = new int[function.numberBlocks()];
    searchParents = new int[positions.length];
    blocks = function.blocks();
    for (BasicBlock block : blocks) {
      successors.add(block.successors());
      predecessors.add(new ArrayList<>(2));
    }
    for (BasicBlock block : blocks) {
      for (BasicBlock successor : successors(block)) {
        predecessors(successor).add(block);
      }
    }
    search();
  }

  private void search() {
    int[] nextEdges = new int[blocks.size()];
    Arrays.fill(positions, -1);
    positions[0] = 0;
    searchParents[0] = -1;
    preOrder.add(blocks.getFirst());
    for (int current = 0; current >= 0;) {
      if (nextEdges[current] == successors.get(current).size()) {
        reversePostOrder.add(blocks.get(current));
        current = searchParents[current];
        continue;
      }
      BasicBlock target = successors.get(current).get(nextEdges[current]++);
      if (positions[target.id()] < 0) {
        positions[target.id()] = 0;
        searchParents[target.id()] = current;
        preOrder.add(target);
        current = target.id();
      }
    }
    Collections.reverse(reversePostOrder);
    for (int i = 0; i < reversePostOrder.size(); i++) {
      positions[reversePostOrder.get(i).id()] = i;
    }
  }

  /** All blocks in layout order: the index is the block's id. */
  public List<BasicBlock> blocks() {
    return blocks;
  }

  /** The targets of a block, each once for every edge. */
  public List<BasicBlock> successors(BasicBlock block) {
    return successors.get(block.id());
  }

  /** The blocks that branch to a block, reachable or not, in layout order, each once for every edge. */
  public List<BasicBlock> predecessors(BasicBlock block) {
    return predecessors.get(block.id());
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
    return searchParents[block.id()];
  }
}
