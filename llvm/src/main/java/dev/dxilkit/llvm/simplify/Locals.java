package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.optimizer.ssa.Promotion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns the locals that are only loaded and stored whole into values. */
public final class Locals {
  /** The most inputs that the new phis of one block may have in all. */
  private static final long MOST_INPUTS = 1 << 16;
  private static final int FAN_IN = 8;

  private Locals() {}

  public static void promote(Unit unit) {
    unit.inventory().byFunction(Inventory.Kind.LOCAL).forEach((function, locals) -> {
      IrBuilder builder = unit.builder();
      narrowJoins(builder, function, locals.size());
      Promotion.run(builder, function, locals);
    });
    Copies.remove(unit);
  }

  /**
   * Where thousands of cases meet, each local would get a phi with an input for every case. In a tree of small joins it
   * gets phis only above the cases that store it.
   */
  private static void narrowJoins(IrBuilder builder, Function function, long locals) {
    if (locals * function.blockIdLimit() <= MOST_INPUTS) {
      return;
    }
    ControlFlow flow = new ControlFlow(function);
    for (BasicBlock join : flow.reversePostOrder()) {
      if (flow.predecessors(join).size() <= FAN_IN || flow.predecessors(join).size() * locals <= MOST_INPUTS) {
        continue;
      }
      // A loop's way in stays apart from its ways back.
      for (boolean forward : new boolean[] {true, false}) {
        narrow(builder, join, flow.predecessors(join).stream().distinct()
            .filter(source -> (flow.position(source) < flow.position(join)) == forward)
            .sorted(Comparator.comparingInt(flow::position)).map(BasicBlock::terminator).toList());
      }
    }
  }

  private static void narrow(IrBuilder builder, BasicBlock join, List<Instruction> branches) {
    List<Instruction> level = branches;
    while (level.size() > FAN_IN) {
      List<Instruction> next = new ArrayList<>();
      for (int i = 0; i < level.size(); i += FAN_IN) {
        next.add(Branches.funnel(builder, join, level.subList(i, Math.min(i + FAN_IN, level.size()))).terminator());
      }
      level = next;
    }
  }
}
