package dev.dxilkit.optimizer.fold;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Computes instructions on scalar constants of up to 64 bits. Where LLVM leaves a result undefined, it is Direct3D's:
 * a division by zero gives all ones, a shift count wraps, and a conversion to an integer saturates.
 */
public final class ConstantFolder {
  private ConstantFolder() {}

  /** The result of arithmetic, or null unless both operands are numbers. */
  public static @Nullable Constant binary(Opcode opcode, Value left, Value right) {
    if (left instanceof ConstantInt a && right instanceof ConstantInt b && a.type().bits() <= Long.SIZE) {
      return Constants.of(a.type(), integer(opcode, a, b));
    }
    if (left instanceof ConstantFloat a && right instanceof ConstantFloat b) {
      // A double has more than twice the digits of a float, so rounding twice gives what rounding once would.
      return ConstantFloat.of(a.type(), floating(opcode, a.value(), b.value()));
    }
    return null;
  }

  private static long integer(Opcode opcode, ConstantInt left, ConstantInt right) {
    long a = left.value();
    long b = right.value();
    return switch (opcode) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case UDIV -> b == 0 ? -1 : Long.divideUnsigned(left.unsigned(), right.unsigned());
      case UREM -> b == 0 ? -1 : Long.remainderUnsigned(left.unsigned(), right.unsigned());
      case SDIV -> b == 0 ? -1 : a / b;
      case SREM -> b == 0 ? -1 : a % b;
      case SHL -> a << shiftCount(right);
      case LSHR -> left.unsigned() >>> shiftCount(right);
      case ASHR -> a >> shiftCount(right);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      default -> throw new IllegalArgumentException(opcode + " is no integer arithmetic");
    };
  }

  /** By how many bits a constant count shifts. */
  public static int shiftCount(ConstantInt count) {
    return (int) Long.remainderUnsigned(count.unsigned(), count.type().bits());
  }

  private static double floating(Opcode opcode, double a, double b) {
    return switch (opcode) {
      case FADD -> a + b;
      case FSUB -> a - b;
      case FMUL -> a * b;
      case FDIV -> a / b;
      case FREM -> a % b;
      default -> throw new IllegalArgumentException(opcode + " is no floating-point arithmetic");
    };
  }

  /** The result of a comparison, or null unless both operands are numbers. */
  public static @Nullable ConstantInt compare(Predicate predicate, Value left, Value right) {
    if (left instanceof ConstantInt a && right instanceof ConstantInt b && a.type().bits() <= Long.SIZE) {
      // Extending the sign keeps the unsigned order too.
      int order =
          predicate.isSigned() ? Long.compare(a.value(), b.value()) : Long.compareUnsigned(a.value(), b.value());
      return Constants.i1(accepts(predicate, order));
    }
    if (left instanceof ConstantFloat a && right instanceof ConstantFloat b) {
      double x = a.value();
      double y = b.value();
      int outcome = x == y ? 1 : x > y ? 2 : x < y ? 4 : 8;
      return Constants.i1((predicate.code() & outcome) != 0);
    }
    return null;
  }

  /** Whether an integer predicate holds of operands whose order is as {@link Long#compare} gives it. */
  static boolean accepts(Predicate predicate, int order) {
    return switch (predicate) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case UGT, SGT -> order > 0;
      case UGE, SGE -> order >= 0;
      case ULT, SLT -> order < 0;
      default -> order <= 0;
    };
  }

  /** The result of a conversion, or null unless it is from a number to a number. */
  public static @Nullable Constant cast(Opcode opcode, Value value, Type type) {
    if (type.bits() > Long.SIZE || value.type().bits() > Long.SIZE) {
      return null;
    }
    if (value instanceof ConstantInt from && type instanceof IntType to) {
      return Constants.of(to, opcode == Opcode.SEXT ? from.value() : from.unsigned());
    }
    if (value instanceof ConstantInt from && type instanceof FloatType to) {
      return opcode == Opcode.BITCAST ? new ConstantFloat(to, from.unsigned()) : toFloat(opcode, from, to);
    }
    if (value instanceof ConstantFloat from && type instanceof IntType to) {
      return Constants.of(to, opcode == Opcode.BITCAST ? from.bits() : toInteger(opcode, from.value(), to.bits()));
    }
    return value instanceof ConstantFloat from && type instanceof FloatType to ? ConstantFloat.of(to, from.value())
        : null;
  }

  private static ConstantFloat toFloat(Opcode opcode, ConstantInt from, FloatType to) {
    long number = opcode == Opcode.SITOFP ? from.value() : from.unsigned();
    boolean halved = opcode == Opcode.UITOFP && number < 0;
    if (halved) {
      // The bit that is shifted out still breaks ties.
      number = number >>> 1 | (number & 1);
    }
    double rounded = to == FloatType.DOUBLE ? (double) number : (double) (float) number;
    return ConstantFloat.of(to, halved ? rounded * 2 : rounded);
  }

  private static long toInteger(Opcode opcode, double number, int bits) {
    long ones = -1L >>> (Long.SIZE - bits);
    if (opcode == Opcode.FPTOSI) {
      return Math.clamp((long) number, ~(ones >>> 1), ones >>> 1);
    }
    if (number >= Math.scalb(1.0, bits)) {
      return ones;
    }
    return number >= 0x1p63 ? (long) (number / 2) << 1 : Math.max(0, (long) number);
  }
}
