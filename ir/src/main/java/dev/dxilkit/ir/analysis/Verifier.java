package dev.dxilkit.ir.analysis;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import org.jspecify.annotations.Nullable;

/** Checks that a function is well-typed SSA. Code that a program built can break this in ways that no file can. */
public final class Verifier {
  private final Function function;
  private final SsaCheck ssa;

  public Verifier(Function function, ControlFlow flow, Dominators dominators) {
    this.function = function;
    this.ssa = new SsaCheck(flow, dominators);
  }

  /** The first fault of a function with a body, or null. */
  public static @Nullable String firstProblem(Function function) {
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      String problem = endProblem(block);
      if (problem != null) {
        return problem;
      }
    }
    ControlFlow flow = new ControlFlow(function);
    Verifier verifier = new Verifier(function, flow, new Dominators(flow));
    for (Instruction instruction : function.instructions()) {
      String problem = verifier.placeProblem(instruction);
      problem = problem != null ? problem : verifier.typeProblem(instruction);
      if (problem != null) {
        return instruction + ": " + problem;
      }
    }
    return null;
  }

  /** What is wrong with how a block ends, or null. */
  public static @Nullable String endProblem(BasicBlock block) {
    if (!(block.last() instanceof Instruction last && last.opcode().isTerminator())) {
      return "a block ends without a terminator";
    }
    for (int i = 0; i < last.operandCount(); i++) {
      if (last.operand(i) instanceof BasicBlock target && !target.isLinked()) {
        return "a branch leads to no block of this function";
      }
    }
    return null;
  }

  /** What is wrong with where an instruction or one of its operands stands, or null. */
  public @Nullable String placeProblem(Instruction instruction) {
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

  /** What is wrong with an instruction's types, or null. */
  public @Nullable String typeProblem(Instruction instruction) {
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
}
