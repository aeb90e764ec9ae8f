package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.List;

/** One lane of each operand of an instruction. A scalar operand stands for all lanes. */
record Lane(Evaluation thread, List<Value> operands, int index) {
  BigInteger unsigned(int operand) {
    List<BigInteger> lanes = operands.get(operand).lanes(thread);
    return lanes.get(lanes.size() == 1 ? 0 : index);
  }

  BigInteger signed(int operand) {
    return type(operand).signed(unsigned(operand));
  }

  BigInteger integer(int operand, boolean signed) {
    return signed ? signed(operand) : unsigned(operand);
  }

  double real(int operand) {
    return type(operand).real(normal(type(operand), unsigned(operand)));
  }

  Type type(int operand) {
    return operands.get(operand).type();
  }

  /** Gives up on a 32-bit denormal, which DXIL may flush and LLVM does not. */
  static BigInteger normal(Type type, BigInteger lane) {
    double magnitude = Math.abs(type.real(lane));
    if (type.bits() == 32 && magnitude > 0 && magnitude < Float.MIN_NORMAL) {
      throw new Evaluation.Ambiguous();
    }
    return lane;
  }

  static BigInteger truth(boolean holds) {
    return holds ? BigInteger.ONE : BigInteger.ZERO;
  }
}
