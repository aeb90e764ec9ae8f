package dev.dxilkit.dxil.validation.llvm;

import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.Verifier;
import org.jspecify.annotations.Nullable;

/** That one function is well-typed SSA. A module that a program built can break this in ways that no file can. */
public final class SsaRules {
  private final ValidatedModule validated;
  private final Function function;
  private final Verifier verifier;

  public SsaRules(ValidatedModule validated, Function function, ControlFlow flow, Dominators dominators) {
    this.validated = validated;
    this.function = function;
    this.verifier = new Verifier(function, flow, dominators);
  }

  /** Checks how a block ends. */
  public void enter(BasicBlock block) {
    String problem = Verifier.endProblem(block);
    if (problem != null) {
      validated.report(Rule.BITCODE_VALID, block.last() instanceof Instruction last ? last : function, problem);
    }
  }

  /** Checks an instruction, and tells whether its types are fit for DXIL's own rules. */
  public boolean check(Instruction instruction) {
    report(instruction, verifier.placeProblem(instruction));
    String problem = verifier.typeProblem(instruction);
    report(instruction, problem == null ? AccessRules.problem(instruction) : problem);
    return problem == null;
  }

  private void report(Instruction at, @Nullable String problem) {
    if (problem != null) {
      validated.report(Rule.BITCODE_VALID, at, problem);
    }
  }
}
