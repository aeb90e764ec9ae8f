package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The natural loops of a function: each has a header that dominates the blocks that branch back to it. */
public final class Loops {
  /** Stands for the part of a function that is in no loop. */
  public static final int NONE = -1;

  private final ControlFlow flow;
  /** By block id: the id of the header of the innermost loop that holds the block. */
  private final int[] headers;
  private final BasicBlock[] blocks;
  /** By the id of a header: that of the header of the loop around its own. */
  private final int[] parents;
  /** By block id: a step towards the header of the outermost loop found so far, which leads to itself. */
  private final int[] outwards;

  public Loops(ControlFlow flow, Dominators dominators) {
    this.flow = flow;
    this.headers = new int[flow.idLimit()];
    this.outwards = new int[headers.length];
    this.parents = new int[headers.length];
    Arrays.fill(headers, NONE);
    Arrays.fill(parents, NONE);
    this.blocks = new BasicBlock[headers.length];
    for (BasicBlock block : flow.blocks()) {
      outwards[block.id()] = block.id();
      blocks[block.id()] = block;
    }
    // An inner loop's header comes later, so inner loops claim their blocks first.
    for (BasicBlock header : flow.reversePostOrder().reversed()) {
      for (BasicBlock predecessor : flow.predecessors(header)) {
        if (dominators.dominates(header, predecessor)) {
          claim(header.id(), predecessor);
        }
      }
    }
  }

  private void claim(int header, BasicBlock latch) {
    headers[header] = header;
    List<BasicBlock> pending = new ArrayList<>(List.of(latch));
    while (!pending.isEmpty()) {
      int id = outermost(pending.removeLast().id());
      if (id != header) {
        headers[id] = headers[id] == NONE ? header : headers[id];
        parents[id] = header;
        outwards[id] = header;
        pending.addAll(flow.predecessors(blocks[id]));
      }
    }
  }

  private int outermost(int start) {
    int id = start;
    while (outwards[id] != id) {
      outwards[id] = outwards[outwards[id]];
      id = outwards[id];
    }
    return id;
  }

  /** The loop around a loop, or {@link #NONE}. A loop goes by the id of its header. */
  public int parent(int loop) {
    return parents[loop];
  }

  /** The innermost loop that holds a block, or {@link #NONE}. */
  public int innermost(BasicBlock block) {
    return headers[block.id()];
  }
}
