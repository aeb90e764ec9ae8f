package dev.dxilkit.compiler.flow;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The natural loops of a function: each has a header that dominates the blocks that branch back to it. */
final class Loops {
  private static final int NONE = -1;

  private final ControlFlow flow;
  /** By block id: the id of the header of the innermost loop that holds the block. */
  private final int[] headers;
  /** By block id: a step towards the header of the outermost loop found so far, which leads to itself. */
  private final int[] outwards;

  Loops(ControlFlow flow, Dominators dominators) {
    this.flow = flow;
    this.headers = new int[flow.blocks().size()];
    this.outwards = new int[headers.length];
    Arrays.fill(headers, NONE);
    for (int id = 0; id < outwards.length; id++) {
      outwards[id] = id;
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
        outwards[id] = header;
        pending.addAll(flow.predecessors(flow.blocks().get(id)));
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

  /** A number that is the same for two blocks just when their innermost loops are. */
  int innermost(BasicBlock block) {
    return headers[block.id()];
  }
}
