package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.math.Comparison;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;

/** Applies any operation to any type, one lane at a time. */
public record Compute(Operation operation, Scalar type, Cell result, Cell a, Cell b, Cell c, Cell d)
    implements RunStep {

  /** Returns the step for an operation: a loop that the JIT can vectorize where there is one. */
  public static Step of(Operation operation, Scalar type, Cell result, Cell... operands) {
    if (operation instanceof IntegerOp op && IntegerLoop.covers(op, type)) {
      return new IntegerLoop(op, result.low(), operands[0].low(), operands[1].low());
    }
    if (operation instanceof FloatOp op && FloatLoop.covers(op, type)) {
      return new FloatLoop(op, result.low(), operands[0].low(), operands[1].low());
    }
    if (operation instanceof Comparison comparison && type == Scalar.I32) {
      return new CompareLoop(comparison, result.low(), operands[0].low(), operands[1].low());
    }
    return new Compute(operation, type, result, operands[0], operand(operands, 1), operand(operands, 2),
        operand(operands, 3));
  }

  private static Cell operand(Cell[] operands, int index) {
    return index < operands.length ? operands[index] : Cell.ZERO;
  }

  @Override
  public void run(Machine machine, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      machine.set(result, lane,
          operation.apply(type, machine.get(a, lane), machine.get(b, lane), machine.get(c, lane), machine.get(d, lane)));
    }
  }
}
