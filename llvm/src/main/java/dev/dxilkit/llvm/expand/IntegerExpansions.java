package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;

/** Expansions of integer arithmetic that detects or saturates overflow. None needs a wider type than its operands'. */
final class IntegerExpansions {
  private final Shorthand emit;

  IntegerExpansions(Shorthand emit) {
    this.emit = emit;
  }

  private static Constant signedMax(Value like) {
    return Shorthand.integer(like, (1L << (Shorthand.width(like) - 1)) - 1);
  }

  private static Constant signedMin(Value like) {
    return Shorthand.integer(like, 1L << (Shorthand.width(like) - 1));
  }

  Value abs(Value value) {
    return Shorthand.named(emit.call(Intrinsic.SMAX, value, emit.negate(value)), "dx.max");
  }

  /** -1, 0 or 1 in {@code type}, as {@code left} is less than, equal to or greater than {@code right}. */
  Value order(Predicate less, Value left, Value right, Type type) {
    Value above = emit.is(less, right, left);
    Value below = emit.is(less, left, right);
    return emit.op(Opcode.SUB, emit.cast(Opcode.ZEXT, above, type.scalar()),
        emit.cast(Opcode.ZEXT, below, type.scalar()));
  }

  /** The pair, of {@code type}, of the wrapped result and whether it overflowed. */
  Value withOverflow(Opcode opcode, boolean signed, Value left, Value right, Type type) {
    Value result = emit.op(opcode, left, right);
    return emit.builder.aggregate(type, result, overflows(opcode, signed, left, right, result));
  }

  Value saturate(Opcode opcode, boolean signed, Value left, Value right) {
    if (!signed && opcode == Opcode.SUB) {
      return emit.select(emit.is(Predicate.ULT, left, right), Shorthand.integer(left, 0), emit.op(opcode, left, right));
    }
    Value result = emit.op(opcode, left, right);
    // A signed sum, difference or shift can overflow only in the direction of its left operand's sign.
    Value limit = signed
        ? emit.select(emit.is(Predicate.SLT, left, 0), signedMin(left), signedMax(left))
        : Shorthand.integer(left, -1);
    return emit.select(overflows(opcode, signed, left, right, result), limit, result);
  }

  private Value overflows(Opcode opcode, boolean signed, Value left, Value right, Value result) {
    if (opcode == Opcode.MUL) {
      return signed ? signedProductOverflows(left, right) : productExceeds(left, right, Shorthand.integer(left, -1));
    }
    if (opcode == Opcode.SHL) {
      return emit.is(Predicate.NE, emit.op(signed ? Opcode.ASHR : Opcode.LSHR, result, right), left);
    }
    if (!signed) {
      return opcode == Opcode.ADD ? emit.is(Predicate.ULT, result, left) : emit.is(Predicate.ULT, left, right);
    }
    Value shouldFall = emit.is(opcode == Opcode.ADD ? Predicate.SLT : Predicate.SGT, right, 0);
    return emit.op(Opcode.XOR, shouldFall, emit.is(Predicate.SLT, result, left));
  }

  private Value signedProductOverflows(Value left, Value right) {
    Value negative = emit.is(Predicate.SLT, emit.op(Opcode.XOR, left, right), 0);
    return productExceeds(abs(left), abs(right), emit.select(negative, signedMin(left), signedMax(left)));
  }

  /** Whether the true product of two unsigned numbers is above {@code limit}. */
  private Value productExceeds(Value left, Value right, Value limit) {
    Value divisor = emit.call(Intrinsic.UMAX, right, Shorthand.integer(right, 1));
    Value tooLarge = emit.is(Predicate.UGT, left, emit.op(Opcode.UDIV, limit, divisor));
    return emit.op(Opcode.AND, tooLarge, emit.is(Predicate.NE, right, 0));
  }

  /** A float as an integer of {@code type}: the nearest limit if it is out of range, and 0 for a NaN. */
  Value convertSaturating(Value value, boolean signed, Type type) {
    Value result = emit.cast(signed ? Opcode.FPTOSI : Opcode.FPTOUI, value, type.scalar());
    double bound = Math.scalb(1.0, type.scalar().bits() - (signed ? 1 : 0));
    Constant zero = Constants.zero(type);
    result = emit.select(emit.is(Predicate.F_OGE, value, Shorthand.real(value, bound)),
        signed ? signedMax(result) : Shorthand.integer(result, -1), result);
    if (!signed) {
      return emit.select(emit.is(Predicate.F_ULE, value, 0), zero, result);
    }
    result = emit.select(emit.is(Predicate.F_OLE, value, Shorthand.real(value, -bound)), signedMin(result), result);
    return emit.select(emit.is(Predicate.F_UNO, value, value), zero, result);
  }
}
