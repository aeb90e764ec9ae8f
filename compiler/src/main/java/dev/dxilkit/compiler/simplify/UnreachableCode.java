package dev.dxilkit.compiler.simplify;

import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Removes blocks that never run, and the {@code unreachable} instruction, which DXIL lacks. The branches to such a
 * block go too: as an extra exit it would keep the lanes of a wave from meeting again.
 */
public final class UnreachableCode {
  private UnreachableCode() {}

  public static void remove(Unit unit, Function function) {
    IrBuilder builder = unit.builder();
    Deque<BasicBlock> doomed = new ArrayDeque<>();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (block.terminator().opcode() == Opcode.UNREACHABLE) {
        doomed.add(block);
      }
    }
    while (!doomed.isEmpty()) {
      BasicBlock block = doomed.remove();
      for (Instruction branch : new LinkedHashSet<>(block.users())) {
        if (!avoid(builder, branch, block)) {
          doomed.add(branch.block());
          builder.before(branch).insert(new Instruction(Opcode.UNREACHABLE, Types.VOID));
          branch.erase();
        }
      }
    }
    Instruction exit = function.entry().terminator();
    if (exit.opcode() == Opcode.UNREACHABLE) {
      Type result = function.valueType().result();
      Value[] operands = result.isVoid() ? new Value[0] : new Value[] {Constants.zero(result)};
      builder.before(exit).insert(new Instruction(Opcode.RET, Types.VOID, operands));
      exit.erase();
    }
    removeOrphans(function);
  }

  /** Replaces a branch by one that never goes to {@code avoided}; false if it has nowhere else to go. */
  private static boolean avoid(IrBuilder builder, Instruction branch, BasicBlock avoided) {
    List<Value> kept = new ArrayList<>(List.of(branch.operands()));
    if (branch.opcode() == Opcode.BR) {
      kept.removeIf(operand -> operand.equals(avoided) || !(operand instanceof BasicBlock));
    } else {
      kept.subList(2, kept.size()).clear();
      for (int i = 2; i < branch.operandCount(); i += 2) {
        if (!branch.operand(i + 1).equals(avoided)) {
          kept.add(branch.operand(i));
          kept.add(branch.operand(i + 1));
        }
      }
      if (kept.get(1).equals(avoided) && kept.size() == 2) {
        kept.clear();
      } else if (kept.get(1).equals(avoided)) {
        kept.set(1, kept.removeLast());
        kept.removeLast();
      }
    }
    if (kept.isEmpty()) {
      return false;
    }
    builder.before(branch).insert(branch.copyWith(Types.VOID, kept.toArray(new Value[0])));
    branch.erase();
    return true;
  }

  private static void removeOrphans(Function function) {
    ControlFlow flow = new ControlFlow(function);
    if (flow.reversePostOrder().size() == flow.blocks().size()) {
      return;
    }
    for (BasicBlock block : flow.reversePostOrder()) {
      for (Instruction phi = block.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
        for (int i = phi.operandCount() - 1; i >= 0; i--) {
          if (!flow.isReachable(phi.incomingBlock(i))) {
            phi.removeIncoming(i);
          }
        }
      }
    }
    for (BasicBlock block : flow.blocks()) {
      if (!flow.isReachable(block)) {
        block.erase();
      }
    }
  }
}
