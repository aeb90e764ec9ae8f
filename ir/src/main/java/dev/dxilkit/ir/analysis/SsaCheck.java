package dev.dxilkit.ir.analysis;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what passes assume of a function: phis match the edges, and definitions come before their uses. */
public final class SsaCheck {
  private final ControlFlow flow;
  private final Dominators dominators;
  /** By block id, for the phi in hand: how many edges still lack an entry, and the value that comes along them. */
  private final int[] edges;
  private final @Nullable Value[] incoming;

  /** A check for the function of {@code flow}. */
  public SsaCheck(ControlFlow flow, Dominators dominators) {
    this.flow = flow;
    this.dominators = dominators;
    this.edges = new int[flow.idLimit()];
    this.incoming = new Value[flow.idLimit()];
  }

  /** Throws a {@link DiagnosticException} at the first fault of a function, whose blocks must have terminators. */
  public static void run(Function function) {
    ControlFlow flow = new ControlFlow(function);
    SsaCheck check = new SsaCheck(flow, new Dominators(flow));
    for (BasicBlock block : flow.blocks()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        String problem = check.problem(instruction);
        if (problem != null) {
          throw function.module().error(instruction, problem);
        }
      }
    }
  }

  /** What is wrong with one of the function's instructions, or null. */
  public @Nullable String problem(Instruction instruction) {
    if (instruction.opcode().isTerminator()
        && flow.successors(instruction.block()).contains(flow.blocks().getFirst())) {
      return "a branch cannot lead to the entry block";
    }
    String problem = instruction.opcode() == Opcode.PHI ? phiProblem(instruction) : null;
    for (int i = 0; problem == null && i < instruction.operandCount(); i++) {
      if (!dominators.isAvailable(instruction, i)) {
        String name = ByteStrings.decode(((Instruction) instruction.operand(i)).name());
        problem = "operand " + (i + 1) + (name.isEmpty() ? "" : ", %" + name + ",")
            + " is not defined on every path to this instruction";
      }
    }
    return problem;
  }

  private @Nullable String phiProblem(Instruction phi) {
    if (phi.previous() != null && phi.previous().opcode() != Opcode.PHI) {
      return "phis must come first in their block";
    }
    List<BasicBlock> predecessors = flow.predecessors(phi.block());
    boolean matches = phi.operandCount() == predecessors.size();
    boolean agrees = true;
    for (BasicBlock predecessor : predecessors) {
      edges[predecessor.id()]++;
    }
    for (int i = 0; matches && i < phi.operandCount(); i++) {
      int from = phi.incomingBlock(i).id();
      matches = edges[from] > 0;
      if (matches) {
        edges[from]--;
        agrees &= incoming[from] == null || phi.operand(i).equals(incoming[from]);
        incoming[from] = phi.operand(i);
      }
    }
    for (BasicBlock predecessor : predecessors) {
      edges[predecessor.id()] = 0;
      incoming[predecessor.id()] = null;
    }
    if (!matches) {
      return "a phi needs exactly one entry for each branch to its block";
    }
    return agrees ? null : "a phi has different values for one block";
  }
}
