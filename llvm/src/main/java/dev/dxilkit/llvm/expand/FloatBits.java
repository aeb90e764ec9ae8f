package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Works on the bits of floats, where arithmetic would flush a denormal or change a NaN. A half of minimum precision has
 * no bits to speak of, and is read as a float.
 */
final class FloatBits {
  private final Shorthand emit;
  private final boolean native16Bit;

  FloatBits(Shorthand emit, boolean native16Bit) {
    this.emit = emit;
    this.native16Bit = native16Bit;
  }

  boolean hasBits(Value value) {
    return Shorthand.width(value) > Short.SIZE || native16Bit;
  }

  /** The 32 bits that start with the sign. With {@code sticky}, the lowest is set if any bit after them is. */
  Value topWord(Value value, boolean sticky) {
    if (Shorthand.width(value) == Short.SIZE && native16Bit) {
      return emit.op(Opcode.SHL, emit.cast(Opcode.ZEXT, emit.cast(Opcode.BITCAST, value, Types.I16), Types.I32), 16);
    }
    if (Shorthand.width(value) < Long.SIZE) {
      return emit.cast(Opcode.BITCAST, emit.cast(Opcode.FPEXT, value, Types.FLOAT), Types.I32);
    }
    Value halves = halves(value);
    Value high = emit.builder.extractValue(halves, 1);
    if (!sticky) {
      return high;
    }
    Value lowSet = emit.is(Predicate.NE, emit.builder.extractValue(halves, 0), 0);
    return emit.op(Opcode.OR, high, emit.cast(Opcode.ZEXT, lowSet, Types.I32));
  }

  private Value halves(Value value) {
    Type word = value.type().withScalar(Types.I32);
    return Intrinsics.call(emit.builder, Intrinsic.DX_SPLITDOUBLE, List.of(word), Types.struct(word, word), value);
  }

  /** The value with the word that starts with its sign changed. That is all of a half or a float. */
  private Value edit(Value value, UnaryOperator<Value> change) {
    if (Shorthand.width(value) < Long.SIZE) {
      Value word = emit.cast(Opcode.BITCAST, value, Types.integer(Shorthand.width(value)));
      return emit.cast(Opcode.BITCAST, change.apply(word), value.type().scalar());
    }
    Value halves = halves(value);
    return emit.callFor(value.type(), Intrinsic.DX_ASDOUBLE, emit.builder.extractValue(halves, 0),
        change.apply(emit.builder.extractValue(halves, 1)));
  }

  private static long signOf(Value word) {
    return 1L << (Shorthand.width(word) - 1);
  }

  Value hasSignBit(Value value) {
    return emit.is(Predicate.SLT, topWord(value, false), 0);
  }

  Value negate(Value value) {
    return hasBits(value) ? edit(value, word -> emit.op(Opcode.XOR, word, signOf(word))) : emit.negate(value);
  }

  Value abs(Value value) {
    return hasBits(value) ? edit(value, word -> emit.op(Opcode.AND, word, signOf(word) - 1))
        : emit.call(Intrinsic.FABS, value);
  }

  Value copySign(Value magnitude, Value sign) {
    if (!hasBits(magnitude)) {
      Value positive = abs(magnitude);
      return emit.select(hasSignBit(sign), negate(positive), positive);
    }
    Value source =
        Shorthand.width(sign) == Short.SIZE ? emit.cast(Opcode.BITCAST, sign, Types.I16) : topWord(sign, false);
    return edit(magnitude, word -> emit.op(Opcode.OR, emit.op(Opcode.AND, word, signOf(word) - 1),
        emit.op(Opcode.AND, source, signOf(word))));
  }

  /** The lesser or greater value, where -0 is less than +0. A NaN operand wins, or with {@code skipNan} loses. */
  Value extreme(Value left, Value right, boolean greater, boolean skipNan) {
    Value takesLeft = greater ? isLess(right, left) : isLess(left, right);
    Value result = emit.select(takesLeft, left, right);
    return skipNan ? emit.select(emit.is(Predicate.F_UNO, right, right), left, result)
        : emit.select(emit.is(Predicate.F_UNO, left, right), Shorthand.real(left, Double.NaN), result);
  }

  /** Zeros and flushed denormals compare as equal, so their bits decide. */
  private Value isLess(Value left, Value right) {
    Value byBits = emit.is(Predicate.SLT, rank(left), rank(right));
    return emit.select(emit.is(Predicate.F_OEQ, left, right), byBits, emit.is(Predicate.F_OLT, left, right));
  }

  /** A signed integer that grows with the value. */
  private Value rank(Value value) {
    Value word = topWord(value, false);
    return emit.op(Opcode.XOR, word, emit.op(Opcode.LSHR, emit.op(Opcode.ASHR, word, Integer.SIZE - 1), 1));
  }
}
