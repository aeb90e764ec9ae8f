package dev.dxilkit.optimizer.code;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop, as it was when it was found. */
public final class Loop {
  private final BasicBlock header;
  private final @Nullable Loop parent;
  private final List<BasicBlock> blocks = new ArrayList<>();
  private final int depth;
  private final SideTable<Loop> innermost;

  private Loop(BasicBlock header, @Nullable Loop parent, SideTable<Loop> innermost) {
    this.header = header;
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.innermost = innermost;
  }

  /** The loops of a function, each before those in it. {@code innermost} gets the loop of each block that has one. */
  static List<Loop> find(ControlFlow flow, Dominators dominators, SideTable<Loop> innermost) {
    Loops nest = new Loops(flow, dominators);
    @Nullable Loop[] byHeader = new Loop[flow.idLimit()];
    List<Loop> loops = new ArrayList<>();
    for (BasicBlock block : flow.reversePostOrder()) {
      int header = nest.innermost(block);
      if (header == block.id()) {
        int parent = nest.parent(header);
        loops.add(new Loop(block, parent == Loops.NONE ? null : byHeader[parent], innermost));
        byHeader[header] = loops.getLast();
      }
      innermost.set(block, header == Loops.NONE ? null : byHeader[header]);
      for (Loop loop = innermost.get(block); loop != null; loop = loop.parent) {
        loop.blocks.add(block);
      }
    }
    return loops;
  }

  public BasicBlock header() {
    return header;
  }

  /** The loop around this one, or null. */
  public @Nullable Loop parent() {
    return parent;
  }

  /** Its blocks and those of the loops in it, in reverse post-order. */
  public List<BasicBlock> blocks() {
    return blocks;
  }

  public boolean contains(BasicBlock block) {
    Loop around = innermost.get(block);
    while (around != null && around.depth > depth) {
      around = around.parent;
    }
    return equals(around);
  }

  /** Whether a value is computed in the loop. */
  public boolean defines(Value value) {
    return value instanceof Instruction instruction && contains(instruction.block());
  }

  /** Where the only edge into the loop comes from; null if there are several. */
  public @Nullable BasicBlock entering() {
    return onlySource(false);
  }

  /** Where the only back edge comes from; null if there are several. */
  public @Nullable BasicBlock latch() {
    return onlySource(true);
  }

  private @Nullable BasicBlock onlySource(boolean inside) {
    BasicBlock only = null;
    for (Use edge = header.firstUse(); edge != null; edge = edge.next()) {
      if (contains(edge.user().block()) == inside) {
        if (only != null) {
          return null;
        }
        only = edge.user().block();
      }
    }
    return only;
  }

  /** What a phi of the header takes along all back edges, or along all the others; null if they disagree. */
  public @Nullable Value incoming(Instruction phi, boolean alongBackEdges) {
    Value only = null;
    for (int i = 0; i < phi.operandCount(); i++) {
      if (contains(phi.incomingBlock(i)) == alongBackEdges) {
        if (only != null && !only.equals(phi.operand(i))) {
          return null;
        }
        only = phi.operand(i);
      }
    }
    return only;
  }

  /** The name of its hint, such as {@code llvm.loop.unroll.disable}; empty if it has none. */
  public String hint() {
    for (Use edge = header.firstUse(); edge != null; edge = edge.next()) {
      if (contains(edge.user().block()) && edge.user().attachments().get(Edges.LOOP_HINT) instanceof MdNode node) {
        for (int i = 1; i < node.size(); i++) {
          if (node.node(i) instanceof MdNode hint && hint.string(0) instanceof String name
              && name.startsWith("llvm.loop.unroll.")) {
            return name;
          }
        }
      }
    }
    return "";
  }
}
