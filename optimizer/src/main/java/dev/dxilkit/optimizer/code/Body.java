package dev.dxilkit.optimizer.code;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One function while it is being optimized, with the analyses of its blocks, which are kept until the edges change. */
public final class Body {
  private final Draft draft;
  private final Effects effects;
  private final Function function;
  private final boolean optimizes;
  private @Nullable List<Instruction> locals;
  private @Nullable ControlFlow flow;
  private @Nullable Dominators dominators;
  private @Nullable List<Loop> loops;
  private SideTable<Loop> innermost = new SideTable<>(0);

  public Body(Draft draft, Effects effects, Function function, boolean optimizes) {
    this.optimizes = optimizes;
    this.draft = draft;
    this.effects = effects;
    this.function = function;
  }

  /** Whether passes may do more than legality needs. */
  public boolean optimizes() {
    return optimizes;
  }

  /** An operand of a call that must be a constant and is none yet: a resource's number or a texture offset. */
  public @Nullable Instruction awaitedConstant(Instruction call) {
    DxilOp op = effects.op(call);
    if (op == null) {
      return call.calledFunction() instanceof Function callee && callee.name().equals(Draft.HANDLE)
          && call.operand(0) instanceof Instruction number ? number : null;
    }
    if (!takesImmediateOffsets(op) || draft.model().atLeast(6, 7)) {
      return null;
    }
    int first = OperandName.OFFSET0.indexIn(op.op()) + 1;
    for (int i = first; i < first + 3; i++) {
      if (call.operand(i) instanceof Instruction offset) {
        return offset;
      }
    }
    return null;
  }

  private static boolean takesImmediateOffsets(DxilOp op) {
    return switch (op) {
      case SAMPLE, SAMPLE_BIAS, SAMPLE_LEVEL, SAMPLE_GRAD, SAMPLE_CMP, SAMPLE_CMP_LEVEL_ZERO, TEXTURE_LOAD -> true;
      default -> false;
    };
  }

  public Effects effects() {
    return effects;
  }

  public Function function() {
    return function;
  }

  /** A new builder, which still needs an insertion point. */
  public IrBuilder builder() {
    return new IrBuilder(draft.module());
  }

  /** The entry block's allocas. They are found once, since no pass leaves a new one behind. */
  public List<Instruction> locals() {
    if (locals == null) {
      locals = new ArrayList<>();
      for (Instruction each = function.entry().first(); each != null; each = each.next()) {
        if (each.opcode() == Opcode.ALLOCA) {
          locals.add(each);
        }
      }
    }
    locals.removeIf(local -> !local.isLinked());
    return locals;
  }

  /** Whether there is more than one block. */
  public boolean branches() {
    return function.entry().next() != null;
  }

  /** The edges. Blocks that cannot be reached are erased first, so no pass meets one. */
  public ControlFlow flow() {
    if (flow == null) {
      flow = new ControlFlow(function);
      if (flow.reversePostOrder().size() < flow.blocks().size()) {
        for (BasicBlock block : flow.blocks()) {
          if (!flow.isReachable(block)) {
            Edges.eraseBlock(block);
          }
        }
        flow = new ControlFlow(function);
      }
    }
    return flow;
  }

  public Dominators dominators() {
    if (dominators == null) {
      dominators = new Dominators(flow());
    }
    return dominators;
  }

  /** A pass calls this once it has added, removed or moved an edge. */
  public void edgesChanged() {
    flow = null;
    dominators = null;
    loops = null;
  }

  /** The loops, each before those in it. */
  public List<Loop> loops() {
    if (loops == null) {
      innermost = new SideTable<>(0);
      loops = hasCycle() ? Loop.find(flow(), dominators(), innermost) : List.of();
    }
    return loops;
  }

  /** The innermost loop that holds a block, or null. */
  public @Nullable Loop loopOf(BasicBlock block) {
    return loops().isEmpty() ? null : innermost.get(block);
  }

  private boolean hasCycle() {
    ControlFlow edges = flow();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (isCycleEntry(edges, block)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a branch leads backwards to a block. */
  public static boolean isCycleEntry(ControlFlow flow, BasicBlock block) {
    List<BasicBlock> predecessors = flow.predecessors(block);
    for (int i = 0; i < predecessors.size(); i++) {
      if (flow.position(predecessors.get(i)) >= flow.position(block)) {
        return true;
      }
    }
    return false;
  }
}
