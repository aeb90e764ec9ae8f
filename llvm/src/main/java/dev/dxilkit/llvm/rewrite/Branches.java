package dev.dxilkit.llvm.rewrite;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts an instruction under a branch. That moves the rest of its block, so a pass that does it often works from the
 * end of a function to its start.
 */
public final class Branches {
  private Branches() {}

  /**
   * Replaces an instruction by one copy for each of {@code cases}, of which {@code selector} picks one. The selector
   * must have one of those values. With one case the instruction itself is returned.
   */
  public static List<Instruction> dispatch(IrBuilder builder, Instruction instruction, Value selector, int[] cases) {
    if (cases.length == 1) {
      return List.of(instruction);
    }
    BasicBlock head = instruction.block();
    BasicBlock tail = head.splitBefore(instruction, "");
    Instruction merge = instruction.hasUses() ? builder.before(instruction).phi(instruction.type()) : null;
    List<Instruction> copies = new ArrayList<>();
    BasicBlock previous = head;
    for (int i = 0; i < cases.length; i++) {
      previous = head.function().insertBlockAfter(new BasicBlock(""), previous);
      Instruction copy =
          builder.atEnd(previous).insert(instruction.copyWith(instruction.type(), instruction.operands()));
      builder.branch(tail);
      copies.add(copy);
      if (merge != null) {
        merge.addIncoming(copy, previous);
      }
    }
    Instruction choice = builder.atEnd(head).insert(new Instruction(Opcode.SWITCH, Types.VOID, selector, previous));
    for (int i = 0; i < cases.length - 1; i++) {
      choice.addOperand(Constants.i32(cases[i]));
      choice.addOperand(copies.get(i).block());
    }
    if (merge != null) {
      instruction.replaceAllUsesWith(merge);
    }
    instruction.erase();
    return copies;
  }

  /** Runs an instruction without a result only if {@code condition} holds. */
  public static void guard(IrBuilder builder, Instruction instruction, Value condition) {
    BasicBlock head = instruction.block();
    BasicBlock tail = head.splitBefore(instruction, "");
    BasicBlock body = head.function().insertBlockAfter(new BasicBlock(""), head);
    body.append(instruction);
    builder.atEnd(body).branch(tail);
    builder.atEnd(head).branch(condition, body, tail);
  }

  /** Leads some of the branches to a block through a new one, which has phis for what they bring. */
  public static BasicBlock funnel(IrBuilder builder, BasicBlock target, List<Instruction> branches) {
    BasicBlock funnel = target.function().insertBlockAfter(new BasicBlock(""), branches.getLast().block());
    Instruction onward = builder.before(branches.getLast()).atEnd(funnel).branch(target);
    Set<BasicBlock> sources = new HashSet<>();
    for (Instruction branch : branches) {
      sources.add(branch.block());
      for (int i = 0; i < branch.operandCount(); i++) {
        if (branch.operand(i).equals(target)) {
          branch.setOperand(i, funnel);
        }
      }
    }
    for (Instruction phi = target.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
      Instruction joined = builder.before(onward).phi(phi.type());
      for (int i = phi.operandCount() - 1; i >= 0; i--) {
        if (sources.contains(phi.incomingBlock(i))) {
          joined.addIncoming(phi.operand(i), phi.incomingBlock(i));
          phi.removeIncoming(i);
        }
      }
      phi.addIncoming(joined, funnel);
    }
    return funnel;
  }

  /** All reachable instructions, each after those that it uses, except where a phi closes a loop. */
  public static List<Instruction> inOrder(Function function) {
    List<Instruction> instructions = new ArrayList<>();
    for (BasicBlock block : new ControlFlow(function).reversePostOrder()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        instructions.add(instruction);
      }
    }
    return instructions;
  }
}
