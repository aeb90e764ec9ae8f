package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.SsaCheck;
import dev.dxilkit.ir.analysis.TypeRules;
import org.jspecify.annotations.Nullable;

/** That one function is well-typed SSA. A module that a program built can break this in ways that no file can. */
public final class SsaRules {
  private final Subject subject;
  private final Function function;
  private final SsaCheck ssa;

  public SsaRules(Subject subject, Function function, ControlFlow flow, Dominators dominators) {
    this.subject = subject;
    this.function = function;
    this.ssa = new SsaCheck(flow, dominators);
  }

  /**
   * Numbers a block's instructions just before they are checked, while they are in the cache, and checks how it ends.
   */
  public void enter(BasicBlock block) {
    int position = 0;
    for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
      instruction.setId(position++);
    }
    Instruction last = block.last();
    if (last == null || !last.opcode().isTerminator()) {
      subject.report(Rule.BITCODE_VALID, last == null ? function : last, "a block ends without a terminator");
    }
  }

  /** Checks an instruction, and tells whether its types are fit for DXIL's own rules. */
  public boolean check(Instruction instruction) {
    report(instruction, placeProblem(instruction));
    String problem = typeProblem(instruction);
    report(instruction, problem == null ? AccessRules.problem(instruction) : problem);
    return problem == null;
  }

  private @Nullable String placeProblem(Instruction instruction) {
    if (instruction.next() != null && instruction.opcode().isTerminator()) {
      return "a terminator must be the last instruction of its block";
    }
    if (instruction.hasFlags(Flags.MUSTTAIL) && !(instruction.next() instanceof Instruction next
        && next.opcode() == Opcode.RET && instruction.callSite().type().equals(function.valueType()))) {
      return "a musttail call must come just before ret, and call a function of its caller's type";
    }
    if (instruction.opcode() == Opcode.PHI && instruction.operandCount() == 0) {
      return "a phi needs at least one value";
    }
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (instruction.operand(i) instanceof Instruction definition
          && !(definition.isLinked() && definition.function().equals(function))) {
        return "operand " + (i + 1) + " is no instruction of this function";
      }
      if (instruction.opcode() == Opcode.PHI && !instruction.incomingBlock(i).isLinked()) {
        return "value " + (i + 1) + " of the phi comes from no block of this function";
      }
    }
    return ssa.problem(instruction);
  }

  private @Nullable String typeProblem(Instruction instruction) {
    if (instruction.opcode() == Opcode.RET) {
      Type returned = instruction.operandCount() == 0 ? Types.VOID : instruction.operand(0).type();
      Type declared = function.valueType().result();
      return returned.equals(declared) ? null : "this returns " + returned + ", but the function returns " + declared;
    }
    for (int i = 0; instruction.opcode() == Opcode.PHI && i < instruction.operandCount(); i++) {
      if (!instruction.operand(i).type().equals(instruction.type())) {
        return "value " + (i + 1) + " of the phi is " + instruction.operand(i).type() + ", not " + instruction.type();
      }
    }
    return TypeRules.problem(instruction);
  }

  private void report(Instruction at, @Nullable String problem) {
    if (problem != null) {
      subject.report(Rule.BITCODE_VALID, at, problem);
    }
  }
}
