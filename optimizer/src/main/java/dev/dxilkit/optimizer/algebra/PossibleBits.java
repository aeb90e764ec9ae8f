package dev.dxilkit.optimizer.algebra;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.fold.ConstantFolder;

/** Which bits of an integer of up to 64 bits can be set, as far as a few of the instructions before it tell. */
final class PossibleBits {
  private static final int DEPTH = 4;

  private PossibleBits() {}

  /** A mask, which is also an upper bound of the unsigned value. */
  static long of(Value value) {
    return of(value, DEPTH);
  }

  /** All the bits that a type has. */
  static long all(Type type) {
    return -1L >>> (Long.SIZE - Math.min(type.bits(), Long.SIZE));
  }

  static boolean isNonNegative(Value value) {
    return of(value) >>> (value.type().bits() - 1) == 0;
  }

  private static long of(Value value, int depth) {
    if (value instanceof ConstantInt constant) {
      return constant.unsigned();
    }
    long all = all(value.type());
    if (depth == 0 || !(value instanceof Instruction made)) {
      return all;
    }
    int next = depth - 1;
    return all & switch (made.opcode()) {
      case AND -> of(made.operand(0), next) & of(made.operand(1), next);
      case OR, XOR -> of(made.operand(0), next) | of(made.operand(1), next);
      case SELECT -> of(made.operand(1), next) | of(made.operand(2), next);
      case ADD -> sum(of(made.operand(0), next), of(made.operand(1), next));
      case MUL -> product(of(made.operand(0), next), of(made.operand(1), next));
      case SHL -> made.operand(1) instanceof ConstantInt count
          ? of(made.operand(0), next) << ConstantFolder.shiftCount(count) : all;
      case LSHR -> made.operand(1) instanceof ConstantInt count
          ? of(made.operand(0), next) >>> ConstantFolder.shiftCount(count) : upTo(of(made.operand(0), next));
      case UREM -> made.operand(1) instanceof ConstantInt divisor ? upTo(divisor.unsigned() - 1) : all;
      case ZEXT, TRUNC -> of(made.operand(0), next);
      default -> all;
    };
  }

  private static long upTo(long most) {
    return most == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(most);
  }

  private static long sum(long a, long b) {
    if ((a & b) == 0) {
      return a | b;
    }
    return ((a | b) < 0 ? -1 : upTo(a + b)) & -Long.lowestOneBit(a | b);
  }

  private static long product(long a, long b) {
    return (Math.unsignedMultiplyHigh(a, b) != 0 ? -1 : upTo(a * b)) & -(Long.lowestOneBit(a) * Long.lowestOneBit(b));
  }
}
