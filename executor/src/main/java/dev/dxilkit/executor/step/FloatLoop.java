package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.Scalar;

/** The four basic operations on 32-bit floats. Each loop is a method, to be compiled by itself. */
record FloatLoop(FloatOp op, int result, int left, int right) implements PureStep {
  static boolean covers(FloatOp op, Scalar type) {
    return type == Scalar.F32 && (op == FloatOp.ADD || op == FloatOp.SUB || op == FloatOp.MUL || op == FloatOp.DIV);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] a = machine.register(left);
    int[] b = machine.register(right);
    switch (op) {
      case ADD -> add(r, a, b, from, to);
      case SUB -> subtract(r, a, b, from, to);
      case MUL -> multiply(r, a, b, from, to);
      case DIV -> divide(r, a, b, from, to);
      default -> throw new IllegalStateException("no loop for " + op);
    }
  }

  private static void add(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToIntBits(Float.intBitsToFloat(a[i]) + Float.intBitsToFloat(b[i]));
    }
  }

  private static void subtract(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToIntBits(Float.intBitsToFloat(a[i]) - Float.intBitsToFloat(b[i]));
    }
  }

  private static void multiply(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToIntBits(Float.intBitsToFloat(a[i]) * Float.intBitsToFloat(b[i]));
    }
  }

  private static void divide(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToIntBits(Float.intBitsToFloat(a[i]) / Float.intBitsToFloat(b[i]));
    }
  }
}
