package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.Formulas;

/** Expansions of elementary functions in terms of those that DXIL has. */
final class MathExpansions implements Formulas {
  private final Shorthand emit;
  private final FloatBits bits;

  MathExpansions(Shorthand emit, FloatBits bits) {
    this.bits = bits;
    this.emit = emit;
  }

  @Override
  public Value binary(Opcode opcode, Value left, Value right) {
    return emit.op(opcode, left, right);
  }

  @Override
  public Value compare(Predicate predicate, Value left, Value right) {
    return emit.is(predicate, left, right);
  }

  @Override
  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    return emit.select(condition, ifTrue, ifFalse);
  }

  @Override
  public Value elementary(DxilOp op, Value value) {
    return emit.call(op == DxilOp.EXP ? Intrinsic.EXP2 : op == DxilOp.LOG ? Intrinsic.LOG2 : Intrinsic.ATAN, value);
  }

  /** A power with a scalar integer exponent, which is defined for every base. */
  Value integerPower(Value base, Value exponent) {
    if (exponent instanceof ConstantInt constant) {
      return constantPower(base, constant.value());
    }
    emit.builder.fastMath(0);
    Value real = emit.splat(base.type(), emit.cast(Opcode.SITOFP, exponent, base.type().scalar()));
    Value ofPositive = powerOrOne(base, real);
    Value magnitude = powerOrOne(emit.negate(base), real);
    Value odd = emit.is(Predicate.NE, emit.op(Opcode.AND, exponent, 1), 0);
    Value ofNegative = emit.select(odd, emit.negate(magnitude), magnitude);
    Value result = emit.select(bits.hasSignBit(base), ofNegative, ofPositive);
    return emit.select(emit.is(Predicate.EQ, exponent, 0), Shorthand.real(base, 1), result);
  }

  /** As a half the exponent may be infinite, which times a logarithm of 0 is a NaN. */
  private Value powerOrOne(Value base, Value exponent) {
    Value power = power(base, exponent);
    return Shorthand.width(base) > Short.SIZE ? power : emit.select(emit.is(Predicate.F_OEQ, base, 1), base, power);
  }

  /**
   * {@code value * 2^exponent}, by three factors that are each a normal number. A step down leaves room for all digits,
   * so that only the last product is rounded.
   */
  Value scale(Value value, Value exponent) {
    emit.builder.fastMath(0);
    boolean wide = Shorthand.width(value) == Long.SIZE;
    int most = wide ? Double.MAX_EXPONENT : Float.MAX_EXPONENT;
    int least = 1 - most;
    int down = least + (wide ? Double.PRECISION : Float.PRECISION);
    Value left = emit.clamped(exponent, 2 * down + least, 3 * most);
    Value result = wide ? value : emit.cast(Opcode.FPEXT, value, Types.FLOAT);
    for (int factors = 3; factors > 0; factors--) {
      Value part = left;
      if (factors > 1) {
        part = emit.select(emit.is(Predicate.SGT, left, most), Shorthand.integer(left, most),
            emit.select(emit.is(Predicate.SLT, left, least), Shorthand.integer(left, down),
                Shorthand.integer(left, 0)));
        left = emit.op(Opcode.SUB, left, part);
      }
      Value word = emit.op(Opcode.SHL, emit.op(Opcode.ADD, part, most), wide ? 20 : 23);
      Value factor = wide
          ? emit.callFor(value.type(), Intrinsic.DX_ASDOUBLE, Shorthand.integer(word, 0), word)
          : emit.cast(Opcode.BITCAST, word, Types.FLOAT);
      result = emit.op(Opcode.FMUL, result, factor);
    }
    return emit.cast(Opcode.FPTRUNC, result, value.type().scalar());
  }

  /** Rounds halves away from zero. Adding 0.5 first would round the float just below it up. */
  Value round(Value value) {
    emit.builder.fastMath(0);
    Value whole = emit.call(Intrinsic.TRUNC, value);
    Value fraction = emit.call(Intrinsic.FABS, emit.op(Opcode.FSUB, value, whole));
    Value step = emit.select(emit.is(Predicate.F_OLT, value, 0), Shorthand.real(value, -1), Shorthand.real(value, 1));
    Value away = emit.op(Opcode.FADD, whole, step);
    return emit.select(emit.is(Predicate.F_OGE, fraction, Shorthand.real(value, 0.5)), away, whole);
  }
}
