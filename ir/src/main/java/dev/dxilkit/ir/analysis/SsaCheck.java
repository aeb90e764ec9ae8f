package dev.dxilkit.ir.analysis;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import java.util.List;

/** Checks what passes assume of a function: phis match the edges, and definitions come before their uses. */
public final class SsaCheck {
  private SsaCheck() {}

  /** Throws a {@link DiagnosticException} at the first fault of a function whose blocks all have terminators. */
  public static void run(Function function) {
    ControlFlow flow = new ControlFlow(function);
    Dominators dominators = new Dominators(flow);
    IrModule module = function.module();
    function.numberValues();
    if (!flow.predecessors(function.entry()).isEmpty()) {
      throw module.error(flow.predecessors(function.entry()).getFirst().terminator(),
          "a branch cannot lead to the entry block");
    }
    int[] edges = new int[flow.blocks().size()];
    for (BasicBlock block : flow.blocks()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        if (instruction.opcode() == Opcode.PHI) {
          checkPhi(instruction, flow.predecessors(block), edges);
        }
        checkOperands(instruction, dominators);
      }
    }
  }

  private static void checkOperands(Instruction instruction, Dominators dominators) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (!dominators.isAvailable(instruction, i)) {
        throw instruction.function().module().error(instruction,
            "operand " + (i + 1) + " is not defined on every path to this instruction");
      }
    }
  }

  /** {@code edges} is all zeros before and after. */
  private static void checkPhi(Instruction phi, List<BasicBlock> predecessors, int[] edges) {
    IrModule module = phi.function().module();
    if (phi.previous() != null && phi.previous().opcode() != Opcode.PHI) {
      throw module.error(phi, "phis must come first in their block");
    }
    for (BasicBlock predecessor : predecessors) {
      edges[predecessor.id()]++;
    }
    boolean matches = phi.operandCount() == predecessors.size();
    for (int i = 0; matches && i < phi.operandCount(); i++) {
      matches = edges[phi.incomingBlock(i).id()]-- > 0;
    }
    if (!matches) {
      throw module.error(phi, "a phi needs exactly one entry for each branch to its block");
    }
  }
}
