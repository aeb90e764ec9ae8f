package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.context.Words;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of one function's blocks, and that each value is defined before it is used. */
public final class SsaRules {
  private final Subject subject;
  private final ControlFlow flow;
  private final Dominators dominators;
  /** By block id, for the phi at hand: the edges that still lack an entry, and the value that came from there. */
  private final int[] openEdges;
  private final @Nullable Value[] incoming;

  public SsaRules(Subject subject, ControlFlow flow, Dominators dominators) {
    this.subject = subject;
    this.flow = flow;
    this.dominators = dominators;
    openEdges = new int[flow.blocks().size()];
    incoming = new Value[openEdges.length];
  }

  /** Checks what concerns a block as a whole. */
  public void checkBlock(BasicBlock block) {
    Instruction last = block.last();
    if (last == null || !last.opcode().isTerminator()) {
      subject.report(Rule.BITCODE_VALID, last == null ? block.function() : last, "a block ends without a terminator");
    }
    if (block.id() == 0 && !flow.predecessors(block).isEmpty()) {
      report(flow.predecessors(block).getFirst().terminator(), "nothing may branch to the entry block");
    }
  }

  /** Checks an instruction's place in its block. */
  public void checkPlace(Instruction instruction) {
    if (instruction.opcode() == Opcode.PHI) {
      checkPhi(instruction);
    } else if (instruction.next() != null && instruction.opcode().isTerminator()) {
      report(instruction, "a terminator must be the last instruction of its block");
    }
  }

  /** Checks an operand that another instruction defines. */
  public void checkOperand(Instruction user, int index, Instruction definition) {
    if (!definition.isLinked() || !definition.function().equals(user.function())) {
      report(user, "operand " + index + " is no instruction of this function");
    } else if (!dominators.isAvailable(user, index)) {
      report(user, "operand " + index + (definition.name().isEmpty() ? "" : ", " + Words.name(definition) + ",")
          + " is not defined on every path that leads here");
    }
  }

  private void checkPhi(Instruction phi) {
    if (phi.previous() instanceof Instruction previous && previous.opcode() != Opcode.PHI) {
      report(phi, "a phi must come before the other instructions of its block");
    }
    List<BasicBlock> predecessors = flow.predecessors(phi.block());
    if (phi.operandCount() != predecessors.size() || predecessors.isEmpty()) {
      report(phi, "the phi has " + Words.count(phi.operandCount(), "value") + ", but its block is reached by "
          + Words.count(predecessors.size(), "edge"));
      return;
    }
    for (int i = 0; i < predecessors.size(); i++) {
      openEdges[predecessors.get(i).id()]++;
    }
    matchEdges(phi);
    for (int i = 0; i < predecessors.size(); i++) {
      openEdges[predecessors.get(i).id()] = 0;
      incoming[predecessors.get(i).id()] = null;
    }
  }

  private void matchEdges(Instruction phi) {
    for (int i = 0; i < phi.operandCount(); i++) {
      BasicBlock from = phi.incomingBlock(i);
      if (!from.isLinked() || openEdges[from.id()] == 0) {
        report(phi, "value " + i + " of the phi comes from a block that has no such edge to this one");
        return;
      }
      if (incoming[from.id()] instanceof Value earlier && !earlier.equals(phi.operand(i))) {
        report(phi, "the phi has two different values for one block");
      }
      openEdges[from.id()]--;
      incoming[from.id()] = phi.operand(i);
    }
  }

  private void report(Instruction at, String message) {
    subject.report(Rule.BITCODE_VALID, at, message);
  }
}
