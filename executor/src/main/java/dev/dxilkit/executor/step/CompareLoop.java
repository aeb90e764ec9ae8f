package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Comparison;

/** Compares 32-bit integers without a branch. */
record CompareLoop(Comparison comparison, int result, int left, int right) implements PureStep {
  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(left) && machine.isUniform(right);
  }

  @Override
  public void run(Machine machine, int from, int to) {
    int[] r = machine.register(result);
    int[] a = machine.register(left);
    int[] b = machine.register(right);
    int bias = comparison.signed() ? Integer.MIN_VALUE : 0;
    switch (comparison.orderings()) {
      case Comparison.LESS -> less(r, a, b, bias, 0, from, to);
      case Comparison.GREATER -> less(r, b, a, bias, 0, from, to);
      case Comparison.LESS | Comparison.EQUAL -> less(r, b, a, bias, 1, from, to);
      case Comparison.GREATER | Comparison.EQUAL -> less(r, a, b, bias, 1, from, to);
      case Comparison.EQUAL -> differ(r, a, b, 1, from, to);
      default -> differ(r, a, b, 0, from, to);
    }
  }

  /** The borrow of an unsigned subtraction. Moving both operands by the bias makes it a signed comparison. */
  private static void less(int[] r, int[] a, int[] b, int bias, int invert, int from, int to) {
    for (int i = from; i < to; i++) {
      int difference = a[i] - b[i];
      r[i] = ((difference ^ ((a[i] ^ b[i]) & (difference ^ b[i] ^ bias))) >>> 31) ^ invert;
    }
  }

  private static void differ(int[] r, int[] a, int[] b, int invert, int from, int to) {
    for (int i = from; i < to; i++) {
      int difference = a[i] - b[i];
      r[i] = ((difference | -difference) >>> 31) ^ invert;
    }
  }
}
