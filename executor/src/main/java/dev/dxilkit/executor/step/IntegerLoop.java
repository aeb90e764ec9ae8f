package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Scalar;

/** The integer operations that are one Java operator on a word. Each loop is a method, to be compiled by itself. */
record IntegerLoop(IntegerOp op, int result, int left, int right) implements PureStep {
  static boolean covers(IntegerOp op, Scalar type) {
    return switch (op) {
      case AND, OR, XOR -> type.words() == 1;
      case ADD, SUB, MUL, SHL, LSHR, ASHR -> type == Scalar.I32;
      default -> false;
    };
  }

  @Override
  public boolean hasUniformOperands(Machine machine) {
    return machine.isUniform(left) && machine.isUniform(right);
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
      case AND -> and(r, a, b, from, to);
      case OR -> or(r, a, b, from, to);
      case XOR -> xor(r, a, b, from, to);
      case SHL -> shiftLeft(r, a, b, from, to);
      case LSHR -> shiftRight(r, a, b, from, to);
      case ASHR -> shiftRightSigned(r, a, b, from, to);
      default -> throw new IllegalStateException("no loop for " + op);
    }
  }

  private static void add(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] + b[i];
    }
  }

  private static void subtract(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] - b[i];
    }
  }

  private static void multiply(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] * b[i];
    }
  }

  private static void and(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] & b[i];
    }
  }

  private static void or(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] | b[i];
    }
  }

  private static void xor(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] ^ b[i];
    }
  }

  private static void shiftLeft(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] << b[i];
    }
  }

  private static void shiftRight(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] >>> b[i];
    }
  }

  private static void shiftRightSigned(int[] r, int[] a, int[] b, int from, int to) {
    for (int i = from; i < to; i++) {
      r[i] = a[i] >> b[i];
    }
  }
}
