package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.math.Comparison;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.Flushing;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.math.Variation;
import dev.dxilkit.executor.memory.Words;

/**
 * Applies any operation to any type, one lane at a time.
 *
 * @param fast whether the instruction lets a compiler assume that its floats are finite
 */
public record Compute(Operation operation, Scalar type, boolean fast, Cell result, Cell a, Cell b, Cell c, Cell d)
    implements
      RunStep {

  /** Returns the step for an operation: a loop that the JIT can vectorize where there is one. */
  public static Step of(Operation operation, Scalar type, boolean fast, Cell result, Cell... operands) {
    Compute general =
        new Compute(operation, type, fast, result, operands[0], operand(operands, 1), operand(operands, 2),
            operand(operands, 3));
    Operation plain = operation instanceof Flushing flushing ? flushing.operation() : operation;
    if (plain instanceof IntegerOp op && IntegerLoop.covers(op, type)) {
      return new IntegerLoop(op, result.low(), operands[0].low(), operands[1].low());
    }
    if (plain instanceof FloatOp op && FloatLoop.covers(op, type)) {
      return new FloatLoop(op, general);
    }
    if (plain instanceof Comparison comparison && type == Scalar.I32) {
      return new CompareLoop(comparison, result.low(), operands[0].low(), operands[1].low());
    }
    if (plain instanceof Conversion conversion && ToFloatLoop.covers(conversion, type)) {
      return new ToFloatLoop(conversion.kind() == Conversion.Kind.SIGNED_TO_FLOAT, result.low(), operands[0].low());
    }
    return general;
  }

  private static Cell operand(Cell[] operands, int index) {
    return index < operands.length ? operands[index] : Cell.ZERO;
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] aLow = machine.register(a.low());
    int[] aHigh = machine.register(a.high());
    int[] bLow = machine.register(b.low());
    int[] bHigh = machine.register(b.high());
    int[] low = machine.register(result.low());
    boolean many = c.low() != Cell.ZERO_REGISTER || c.isWide() || d.low() != Cell.ZERO_REGISTER;
    Variation variation = machine.variation();
    for (int lane = from; lane < to; lane++) {
      long first = Words.join(aLow[lane], aHigh[lane]);
      long second = Words.join(bLow[lane], bHigh[lane]);
      long third = many ? machine.get(c, lane) : 0;
      long value = operation.apply(type, first, second, third, many ? machine.get(d, lane) : 0);
      if (variation != null) {
        value = variation.vary(operation, type, first, second, third, value, fast);
      }
      low[lane] = (int) value;
      if (result.isWide()) {
        machine.set(result, lane, value);
      }
    }
  }
}
