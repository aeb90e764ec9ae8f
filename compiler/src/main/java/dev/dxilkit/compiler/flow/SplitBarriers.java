package dev.dxilkit.compiler.flow;

import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes one barrier again of the copies that an optimizer spread over the arms of a branch. clang 21 does not mark the
 * barrier as convergent, so {@code if (c) a(); barrier(); if (c) b();} gets one in each arm, and no arm has all threads.
 * Barriers in one loop with equally many before them are alternatives, so they can always be joined.
 */
public final class SplitBarriers {
  private static final String BARRIER = "llvm.dx.group.memory.barrier.with.group.sync";

  private SplitBarriers() {}

  /** Joins barriers. Values that live across a joined one are left in locals, to be promoted. */
  public static void rejoin(Unit unit) {
    Function barrier = unit.module().function(BARRIER);
    if (barrier == null || barrier.attributes().function().has("convergent")) {
      return;
    }
    Map<Function, Set<BasicBlock>> holders = new LinkedHashMap<>();
    for (Instruction call : barrier.users()) {
      holders.computeIfAbsent(call.function(), function -> new HashSet<>()).add(call.block());
    }
    holders.forEach((function, blocks) -> {
      List<List<Instruction>> groups = blocks.size() < 2 ? List.of() : alternatives(function, barrier, blocks);
      for (List<Instruction> group : groups.reversed()) {
        join(unit.builder(), group);
      }
      if (!groups.isEmpty()) {
        spillStranded(unit.builder(), function);
      }
    });
  }

  /** The groups of two or more barriers that have the same loop and the same most barriers on a path to them. */
  private static List<List<Instruction>> alternatives(Function function, Function barrier, Set<BasicBlock> holders) {
    ControlFlow flow = new ControlFlow(function);
    Loops loops = new Loops(flow, new Dominators(flow));
    int[] passed = new int[flow.blocks().size()];
    Map<Long, List<Instruction>> groups = new LinkedHashMap<>();
    for (BasicBlock block : flow.reversePostOrder()) {
      int count = 0;
      // A block that branches back here has not been counted yet, and adds nothing.
      for (BasicBlock predecessor : flow.predecessors(block)) {
        count = Math.max(count, passed[predecessor.id()]);
      }
      for (Instruction call = holders.contains(block) ? block.first() : null; call != null; call = call.next()) {
        if (barrier.equals(call.calledFunction())) {
          long key = (long) loops.innermost(block) << Integer.SIZE | count++;
          groups.computeIfAbsent(key, absent -> new ArrayList<>()).add(call);
        }
      }
      passed[block.id()] = count;
    }
    return groups.values().stream().filter(group -> group.size() > 1).toList();
  }

  /** Sends each arm through one block that waits, and from there on to where the arm left off. */
  private static void join(IrBuilder builder, List<Instruction> barriers) {
    Instruction last = barriers.getLast();
    BasicBlock meeting = last.function().insertBlockAfter(new BasicBlock(""), last.block());
    Instruction arm = builder.before(last).atEnd(meeting).phi(Types.I32);
    builder.insert(last.copyWith(last.type(), last.operands()));
    List<Value> targets = new ArrayList<>(List.of(arm));
    for (int i = 0; i < barriers.size(); i++) {
      BasicBlock head = barriers.get(i).block();
      if (i > 0) {
        targets.add(Constants.i32(i));
      }
      BasicBlock rest = head.splitBefore(barriers.get(i), "");
      targets.add(head.function().insertBlockAfter(rest, meeting));
      barriers.get(i).erase();
      builder.atEnd(head).branch(meeting);
      arm.addIncoming(Constants.i32(i), head);
    }
    builder.atEnd(meeting).insert(new Instruction(Opcode.SWITCH, Types.VOID, targets.toArray(new Value[0])));
  }

  /** Passes through a local each value whose definition no longer dominates a use. */
  private static void spillStranded(IrBuilder builder, Function function) {
    Dominators dominators = new Dominators(new ControlFlow(function));
    Map<Instruction, Value> locals = new HashMap<>();
    for (Instruction user : function.instructions()) {
      for (int i = 0; i < user.operandCount(); i++) {
        boolean phi = user.opcode() == Opcode.PHI;
        if (user.operand(i) instanceof Instruction value
            && !dominators.dominates(value.block(), phi ? user.incomingBlock(i) : user.block())) {
          Value local = locals.computeIfAbsent(value, key -> spill(builder, key));
          user.setOperand(i, builder.before(phi ? user.incomingBlock(i).terminator() : user).load(value.type(), local, 0));
        }
      }
    }
  }

  private static Value spill(IrBuilder builder, Instruction value) {
    Value local = builder.before(value.function().entry().firstNonPhi()).alloca(value.type(), 0);
    builder.after(value).store(value, local, 0);
    return local;
  }
}
