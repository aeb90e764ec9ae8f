package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.Scalar;

/**
 * The four basic operations on 32-bit floats. Java's operators are right unless a denormal or a NaN turns up, and then
 * the general step does the work again. Each loop is a method, to be compiled by itself.
 */
record FloatLoop(FloatOp op, Compute general) implements PureStep {
  private static final int SMALLEST_NORMAL = 0x0080_0000;
  /** 2 to the power of -100. A denormal is too small to change a sum of this size. */
  private static final int SMALLEST_SAFE_SUM = 0x0D80_0000;
  private static final int INFINITY = 0x7F80_0000;

  static boolean covers(FloatOp op, Scalar type) {
    return type == Scalar.F32 && (op == FloatOp.ADD || op == FloatOp.SUB || op == FloatOp.MUL || op == FloatOp.DIV);
  }

  @Override
  public int result() {
    return general.result().low();
  }

  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(general.a().low()) && machine.isUniform(general.b().low());
  }

  @Override
  public void run(Machine machine, int from, int to) {
    if (machine.variation() != null) {
      general.run(machine, from, to);
      return;
    }
    int[] r = machine.register(result());
    int[] a = machine.register(general.a().low());
    int[] b = machine.register(general.b().low());
    switch (op) {
      case ADD -> add(r, a, b, from, to);
      case SUB -> subtract(r, a, b, from, to);
      case MUL -> multiply(r, a, b, from, to);
      case DIV -> divide(r, a, b, from, to);
      default -> throw new IllegalStateException("no loop for " + op);
    }
    boolean special = (op == FloatOp.ADD || op == FloatOp.SUB)
        ? anyNanOrBelow(SMALLEST_SAFE_SUM, r, from, to)
        : (anyNanOrBelow(SMALLEST_NORMAL, r, from, to) || anyNanOrBelow(SMALLEST_NORMAL, a, from, to)
            || anyNanOrBelow(SMALLEST_NORMAL, b, from, to));
    if (special) {
      general.run(machine, from, to);
    }
  }

  /** Zeros do not count as below the bound. */
  private static boolean anyNanOrBelow(int bound, int[] floats, int from, int to) {
    int signs = 0;
    for (int i = from; i < to; i++) {
      int magnitude = floats[i] & Integer.MAX_VALUE;
      signs |= ((magnitude - bound) & -magnitude) | (INFINITY - magnitude);
    }
    return signs < 0;
  }

  private static void add(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToRawIntBits(Float.intBitsToFloat(a[i]) + Float.intBitsToFloat(b[i]));
    }
  }

  private static void subtract(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToRawIntBits(Float.intBitsToFloat(a[i]) - Float.intBitsToFloat(b[i]));
    }
  }

  private static void multiply(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToRawIntBits(Float.intBitsToFloat(a[i]) * Float.intBitsToFloat(b[i]));
    }
  }

  private static void divide(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = Float.floatToRawIntBits(Float.intBitsToFloat(a[i]) / Float.intBitsToFloat(b[i]));
    }
  }
}
