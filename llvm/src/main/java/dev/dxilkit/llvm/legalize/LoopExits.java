package dev.dxilkit.llvm.legalize;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.Loops;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.OpTable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Keeps a wave op before {@code break} in its loop, so that it sees only the lanes that leave in the same round. LLVM
 * says so with the loop's convergence token. DXIL has only the shape of the code, so a branch that is never taken leads
 * from the op back into the loop.
 */
public final class LoopExits {
  private LoopExits() {}

  /** This must come first, while the calls are those that were read. */
  public static void keepInLoops(Unit unit) {
    boolean hasWaveOps = false;
    for (Function function : unit.module().functions()) {
      hasWaveOps |= function.hasUses() && seesOtherLanes(unit, function);
    }
    if (!hasWaveOps) {
      return;
    }
    Map<Function, Loops> loops = new HashMap<>();
    Map<Instruction, BasicBlock> strays = new LinkedHashMap<>();
    unit.module().convergenceTokens().forEach((call, token) -> {
      if (Intrinsics.is(token, Intrinsic.EXPERIMENTAL_CONVERGENCE_LOOP) && call.isLinked()
          && call.calledFunction() instanceof Function callee
          && (!callee.isDeclaration() || seesOtherLanes(unit, callee))
          && isOutside(loops.computeIfAbsent(call.function(), LoopExits::loopsOf), token.block(), call)) {
        strays.put(call, token.block());
      }
    });
    IrBuilder builder = unit.builder();
    Map<BasicBlock, BasicBlock> latches = new HashMap<>();
    Map<BasicBlock, List<Instruction>> backEdges = new LinkedHashMap<>();
    for (BasicBlock header : strays.values()) {
      backEdges.computeIfAbsent(header, key -> backEdges(Objects.requireNonNull(loops.get(key.function())), key));
    }
    backEdges.forEach((header, branches) -> latches.put(header, joinLatches(builder, header, branches)));
    strays.forEach((call, header) -> leadBack(builder, call, Objects.requireNonNull(latches.get(header))));
  }

  private static boolean seesOtherLanes(Unit unit, Function callee) {
    return unit.mappingOf(callee) instanceof OpTable.Mapping mapping
        && DxilOp.ofOpcode(mapping.op().opcode()) instanceof DxilOp op
        && (OpGroups.isWave(op) || OpGroups.isGradient(op));
  }

  private static Loops loopsOf(Function function) {
    ControlFlow flow = new ControlFlow(function);
    return new Loops(flow, new Dominators(flow));
  }

  /** Whether a block is a loop's header, and a call lies outside that loop. */
  private static boolean isOutside(Loops loops, BasicBlock header, Instruction call) {
    int loop = loops.innermost(call.block());
    while (loop != Loops.NONE && loop != header.id()) {
      loop = loops.parent(loop);
    }
    return loop == Loops.NONE && loops.innermost(header) == header.id();
  }

  private static List<Instruction> backEdges(Loops loops, BasicBlock header) {
    return header.users().stream().filter(branch -> !isOutside(loops, header, branch)).distinct().toList();
  }

  /** With one way back to the header, no lane starts the next round while others are still in this one. */
  private static BasicBlock joinLatches(IrBuilder builder, BasicBlock header, List<Instruction> branches) {
    BasicBlock latch = Branches.funnel(builder, header, branches);
    for (Instruction branch : branches) {
      if (branch.attachments().get("llvm.loop") instanceof MdNode options) {
        latch.terminator().setAttachments(Attachments.NONE.with("llvm.loop", options));
        branch.setAttachments(branch.attachments().without("llvm.loop"));
      }
    }
    return latch;
  }

  private static void leadBack(IrBuilder builder, Instruction call, BasicBlock latch) {
    BasicBlock block = call.block();
    BasicBlock rest = block.splitBefore(Objects.requireNonNull(call.next()), "");
    builder.before(call).atEnd(block);
    builder.branch(Intrinsics.call(builder, Intrinsic.DXILKIT_BREAK, List.of(), Types.I1), rest, latch);
    for (Instruction phi = latch.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
      phi.addIncoming(Constants.undef(phi.type()), block);
    }
  }

  /** Leaves the conditions of those branches to the draft, which hides from drivers that they are true. */
  public static void lowerConditions(Unit unit, Draft draft) {
    IrBuilder builder = unit.builder();
    for (Instruction call : Intrinsics.callsOf(unit.module(), Intrinsic.DXILKIT_BREAK)) {
      call.replaceWith(draft.breakCondition(builder.before(call)));
    }
  }
}
