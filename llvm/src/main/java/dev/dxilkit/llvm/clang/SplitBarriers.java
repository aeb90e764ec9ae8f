package dev.dxilkit.llvm.clang;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes one barrier again of the copies that an optimizer spread over the arms of a branch. clang 21 does not mark the
 * barrier as convergent, so {@code if (c) a(); barrier(); if (c) b();} gets one in each arm, and in a loop it gets two
 * loops. No arm has all threads. The arms are led through one barrier, and from there each goes on where it left off.
 */
final class SplitBarriers {
  private final IrBuilder builder;
  private final Function function;

  private SplitBarriers(Unit unit, Function function) {
    this.builder = unit.builder();
    this.function = function;
  }

  /** Joins barriers. Values that live across a joined one are left in locals, to be promoted. */
  static void rejoin(Unit unit) {
    List<Instruction> calls = Intrinsics.callsOf(unit.module(), Intrinsic.DX_GROUP_MEMORY_BARRIER_WITH_GROUP_SYNC);
    Function barrier = calls.isEmpty() ? null : calls.getFirst().calledFunction();
    if (barrier == null || barrier.attributes().function().has("convergent")) {
      return;
    }
    Map<Function, Set<BasicBlock>> holders = new LinkedHashMap<>();
    for (Instruction call : calls) {
      holders.computeIfAbsent(call.function(), function -> new HashSet<>()).add(call.block());
    }
    holders.forEach((function, blocks) -> {
      if (blocks.size() > 1) {
        new SplitBarriers(unit, function).join(new Alternatives(function, barrier, blocks));
      }
    });
  }

  private void join(Alternatives alternatives) {
    List<List<Instruction>> groups = alternatives.barriers();
    if (!groups.isEmpty()) {
      // Loops that shared a barrier but not a header would be one loop with two ways in, which DXIL forbids.
      alternatives.loops().forEach(this::joinLoops);
      groups.reversed().forEach(this::joinBarriers);
      spillStranded();
    }
  }

  private BasicBlock blockAfter(BasicBlock position) {
    return function.insertBlockAfter(new BasicBlock(""), position);
  }

  private void joinLoops(List<BasicBlock> headers) {
    BasicBlock meeting = blockAfter(headers.getFirst().predecessors().getFirst());
    Instruction arm = builder.atEnd(meeting).phi(Types.I32);
    for (int i = 0; i < headers.size(); i++) {
      Map<BasicBlock, BasicBlock> detours = new HashMap<>();
      for (Use edge : headers.get(i).uses()) {
        BasicBlock from = edge.user().block();
        if (!detours.containsKey(from)) {
          detours.put(from, builder.atEnd(blockAfter(from)).branch(meeting).block());
          arm.addIncoming(Constants.i32(i), builder.block());
        }
        edge.set(Objects.requireNonNull(detours.get(from)));
      }
      spillPhis(headers.get(i), detours);
    }
    branchOn(arm, headers);
  }

  private void spillPhis(BasicBlock header, Map<BasicBlock, BasicBlock> detours) {
    Instruction start = header.firstNonPhi();
    while (header.first() instanceof Instruction phi && phi.opcode() == Opcode.PHI) {
      Value local = localFor(phi);
      for (int i = 0; i < phi.operandCount(); i++) {
        BasicBlock detour = Objects.requireNonNull(detours.get(phi.incomingBlock(i)));
        builder.before(detour.terminator()).store(phi.operand(i), local, 0);
      }
      phi.replaceWith(builder.before(start).load(phi.type(), local, 0));
    }
  }

  private void joinBarriers(List<Instruction> barriers) {
    Instruction last = barriers.getLast();
    BasicBlock meeting = blockAfter(last.block());
    Instruction arm = builder.before(last).atEnd(meeting).phi(Types.I32);
    builder.insert(last.copyWith(last.type(), last.operands()));
    List<BasicBlock> rests = new ArrayList<>();
    for (Instruction barrier : barriers) {
      BasicBlock head = barrier.block();
      arm.addIncoming(Constants.i32(rests.size()), head);
      rests.add(function.insertBlockAfter(head.splitBefore(barrier, ""), meeting));
      barrier.erase();
      builder.atEnd(head).branch(meeting);
    }
    branchOn(arm, rests);
  }

  /** Ends the block of {@code arm} by going to the target that it numbers. */
  private void branchOn(Instruction arm, List<BasicBlock> targets) {
    Instruction choice = new Instruction(Opcode.SWITCH, Types.VOID, arm, targets.getFirst());
    for (int i = 1; i < targets.size(); i++) {
      choice.addOperand(Constants.i32(i));
      choice.addOperand(targets.get(i));
    }
    builder.atEnd(arm.block()).insert(choice);
  }

  /** Passes through a local each value whose definition no longer dominates a use. */
  private void spillStranded() {
    Dominators dominators = new Dominators(new ControlFlow(function));
    Map<Instruction, Value> locals = new HashMap<>();
    for (Instruction user : function.instructions()) {
      boolean phi = user.opcode() == Opcode.PHI;
      for (int i = 0; i < user.operandCount(); i++) {
        Instruction position = phi ? user.incomingBlock(i).terminator() : user;
        if (user.operand(i) instanceof Instruction value && !dominators.dominates(value.block(), position.block())) {
          Value local = locals.computeIfAbsent(value, this::spill);
          user.setOperand(i, builder.before(position).load(value.type(), local, 0));
        }
      }
    }
  }

  private Value spill(Instruction value) {
    Value local = localFor(value);
    builder.after(value).store(value, local, 0);
    return local;
  }

  private Value localFor(Instruction value) {
    return builder.before(function.entry().firstNonPhi()).alloca(value.type(), 0);
  }
}
