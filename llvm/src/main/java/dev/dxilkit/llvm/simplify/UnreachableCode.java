package dev.dxilkit.llvm.simplify;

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
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes blocks that never run, and the {@code unreachable} instruction, which DXIL lacks. The branches to such a
 * block go too: as an extra exit it would keep the lanes of a wave from meeting again.
 */
public final class UnreachableCode {
  private UnreachableCode() {}

  public static void remove(Unit unit, Function function) {
    IrBuilder builder = unit.builder();
    Set<BasicBlock> doomed = doomedBlocks(function);
    Set<Instruction> branches = new LinkedHashSet<>();
    for (BasicBlock block : doomed) {
      branches.addAll(block.users());
    }
    for (Instruction branch : branches) {
      if (!doomed.contains(branch.block())) {
        builder.before(branch).insert(branch.copyWith(Types.VOID, operandsAvoiding(branch, doomed)));
        branch.erase();
      }
    }
    if (doomed.contains(function.entry())) {
      Instruction exit = function.entry().terminator();
      Type result = function.valueType().result();
      Value[] operands = result.isVoid() ? new Value[0] : new Value[] {Constants.zero(result)};
      builder.before(exit).insert(new Instruction(Opcode.RET, Types.VOID, operands));
      exit.erase();
    }
    removeOrphans(function);
  }

  /** The blocks from which every path ends in {@code unreachable}. */
  private static Set<BasicBlock> doomedBlocks(Function function) {
    List<BasicBlock> doomed = new ArrayList<>();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (block.terminator().opcode() == Opcode.UNREACHABLE) {
        doomed.add(block);
      }
    }
    Map<BasicBlock, Integer> waysOut = new HashMap<>();
    for (int i = 0; i < doomed.size(); i++) {
      for (BasicBlock predecessor : doomed.get(i).predecessors()) {
        int left = waysOut.computeIfAbsent(predecessor, block -> block.successors().size()) - 1;
        waysOut.put(predecessor, left);
        if (left == 0) {
          doomed.add(predecessor);
        }
      }
    }
    return new LinkedHashSet<>(doomed);
  }

  /** The operands of a branch that goes only where {@code branch} may, and not to a doomed block. */
  private static Value[] operandsAvoiding(Instruction branch, Set<BasicBlock> doomed) {
    if (branch.opcode() == Opcode.BR) {
      return new Value[] {branch.operand(doomed.contains((BasicBlock) branch.operand(1)) ? 2 : 1)};
    }
    List<Value> kept = new ArrayList<>(List.of(branch.operand(0), branch.operand(1)));
    for (int i = 2; i < branch.operandCount(); i += 2) {
      if (!doomed.contains((BasicBlock) branch.operand(i + 1))) {
        kept.add(branch.operand(i));
        kept.add(branch.operand(i + 1));
      }
    }
    if (doomed.contains((BasicBlock) branch.operand(1))) {
      // The last case becomes the default.
      Value target = kept.removeLast();
      kept.removeLast();
      kept.set(1, target);
    }
    return kept.toArray(new Value[0]);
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
