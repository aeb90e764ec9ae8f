package dev.dxilkit.llvm.rewrite;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Emits integer arithmetic of up to 64 bits, or nothing where constants settle the result. */
public final class Arithmetic {
  private Arithmetic() {}

  /** {@code left op right} with a constant right operand. */
  public static Value binary(IrBuilder builder, Opcode opcode, Value left, long right) {
    return binary(builder, opcode, left, Constants.integer(left.type(), right));
  }

  /** {@code left op right}. */
  public static Value binary(IrBuilder builder, Opcode opcode, Value left, Value right) {
    Value folded = null;
    if (left.type().bits() <= Long.SIZE) {
      if (left instanceof ConstantInt first && right instanceof ConstantInt second) {
        folded = fold(opcode, first, second);
      } else if (right instanceof ConstantInt constant) {
        folded = simplify(opcode, left, constant);
      } else if (left instanceof ConstantInt constant && isCommutative(opcode)) {
        folded = simplify(opcode, right, constant);
      }
    }
    return folded != null ? folded : builder.binary(opcode, left, right);
  }

  /** The low {@code bits} bits of a value, with zeros above them. */
  public static Value lowBits(IrBuilder builder, Value value, int bits) {
    return bits >= value.type().bits() ? value : binary(builder, Opcode.AND, value, (1L << bits) - 1);
  }

  /** The low {@code bits} bits of a value, with copies of the highest of them above. */
  public static Value signExtend(IrBuilder builder, Value value, int bits) {
    int spare = value.type().bits() - bits;
    return binary(builder, Opcode.ASHR, binary(builder, Opcode.SHL, value, spare), spare);
  }

  private static boolean isCommutative(Opcode opcode) {
    return opcode == Opcode.ADD || opcode == Opcode.MUL || opcode == Opcode.AND || opcode == Opcode.OR
        || opcode == Opcode.XOR;
  }

  private static @Nullable Value simplify(Opcode opcode, Value value, ConstantInt constant) {
    long number = constant.value();
    return switch (opcode) {
      case ADD, SUB, OR, XOR, SHL, LSHR, ASHR -> number == 0 ? value : null;
      case MUL -> number == 0 ? constant : number == 1 ? value : null;
      case AND -> number == 0 ? constant : number == -1 ? value : null;
      case UDIV, SDIV -> number == 1 ? value : null;
      default -> null;
    };
  }

  private static @Nullable Value fold(Opcode opcode, ConstantInt left, ConstantInt right) {
    long a = left.value();
    long b = right.value();
    IntType type = left.type();
    return switch (opcode) {
      case ADD -> new ConstantInt(type, a + b);
      case SUB -> new ConstantInt(type, a - b);
      case MUL -> new ConstantInt(type, a * b);
      case AND -> new ConstantInt(type, a & b);
      case OR -> new ConstantInt(type, a | b);
      case XOR -> new ConstantInt(type, a ^ b);
      case SHL -> new ConstantInt(type, a << right.unsigned());
      case LSHR -> new ConstantInt(type, left.unsigned() >>> right.unsigned());
      case ASHR -> new ConstantInt(type, a >> right.unsigned());
      default -> null;
    };
  }
}
