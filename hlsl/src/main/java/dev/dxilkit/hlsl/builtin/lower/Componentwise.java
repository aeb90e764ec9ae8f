package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.builtin.memory.Words;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;

/** The functions that work on each component alone. They round as DXC's do, by taking the same steps. */
final class Componentwise {
  private static final double LN_2 = Math.log(2);
  private static final int EXPONENT_BITS = 0x7f800000;
  private static final int FRACTION_BITS = 0x007fffff;
  private static final int BITS_OF_A_HALF = 0x3f000000;
  private static final int FRACTION_WIDTH = 23;

  private final Invocation call;
  private final Code code;
  private final Arithmetic math;

  Componentwise(Invocation call) {
    this.call = call;
    this.code = call.code;
    this.math = call.arithmetic();
  }

  RValue apply(HlslExpansion function) {
    Value[] x = call.scalars(0);
    Value[] y = call.scalars(Math.min(1, call.count() - 1));
    Value[] z = call.scalars(call.count() - 1);
    if (LongVectors.suit(call.result(), x, y, z)) {
      Value whole = apply(function, LongVectors.pack(code, x), LongVectors.pack(code, y), LongVectors.pack(code, z));
      return RValue.of(LongVectors.unpack(code, whole, call.result()));
    }
    Value[] result = new Value[(int) call.result().leafCount()];
    for (int i = 0; i < result.length; i++) {
      result[i] = apply(function, x[i % x.length], y[i % y.length], z[i % z.length]);
    }
    return RValue.of(result);
  }

  private Value apply(HlslExpansion function, Value x, Value y, Value z) {
    return switch (function) {
      case ABS -> math.abs(x);
      case CLAMP -> math.clamp(x, y, z);
      case SCALE -> math.multiply(x, y);
      case RCP -> math.divide(math.of(1), x);
      case DEGREES -> math.multiply(x, math.of(180 / Math.PI));
      case RADIANS -> math.multiply(x, math.of(Math.PI / 180));
      case EXP -> x instanceof ConstantFloat known && isConstantCall() ? math.of(StrictMath.exp(known.value()))
          : math.exponential(x, 1 / LN_2);
      case LOG -> x instanceof ConstantFloat known && isConstantCall() ? math.of(StrictMath.log(known.value()))
          : math.logarithm(x, LN_2);
      case LOG10 -> x instanceof ConstantFloat known && isConstantCall() ? math.of(StrictMath.log10(known.value()))
          : math.logarithm(x, Math.log10(2));
      case POW -> power(x, y, call.scalars(1));
      case LDEXP -> math.multiply(code.op(DxilOp.EXP, y), x);
      case ATAN2 -> x instanceof ConstantFloat rise && y instanceof ConstantFloat run && isConstantCall()
          ? math.of(StrictMath.atan2(rise.value(), run.value()))
          : math.atan2(x, y);
      case FMOD -> remainder(x, y);
      case STEP -> code.select(math.less(y, x), math.of(0), math.of(1));
      case LERP -> math.lerp(x, y, z);
      case SMOOTHSTEP -> smoothStep(x, y, z);
      case SIGN -> sign(x);
      case AND -> code.binary(Opcode.AND, x, y);
      case OR -> code.binary(Opcode.OR, x, y);
      case FIRSTBITHIGH -> highestBit(x);
      case REINTERPRET -> code.cast(Opcode.BITCAST, x, Code.type(((NumericType) call.result()).kind()));
      case FWIDTH -> math.add(math.abs(code.op(DxilOp.DERIV_COARSE_X, x)), math.abs(code.op(DxilOp.DERIV_COARSE_Y, x)));
      default -> throw new IllegalArgumentException(function + " does not work component by component");
    };
  }

  /** Only an exponent that is the same for all the components becomes multiplications, which allow a negative base. */
  Value power(Value base, Value exponent, Value[] exponents) {
    if (exponent instanceof ConstantFloat known) {
      if (base instanceof ConstantFloat constant && isConstantCall()) {
        return math.of(StrictMath.pow(constant.value(), known.value()));
      }
      if (known.value() == 0) {
        return math.of(1);
      }
      int whole = (int) known.value();
      boolean uniform = whole == known.value();
      for (Value other : exponents) {
        uniform &= other.equals(exponent);
      }
      if (uniform && (whole == 2 || (call.generator.dialect().year() <= 2016 && isCheap(whole, exponents.length)))) {
        return math.constantPower(base, whole);
      }
    }
    return math.power(base, exponent);
  }

  /** HLSL 2016 multiplies wherever FXC did: when that takes no more instructions than the logarithm. */
  private static boolean isCheap(int exponent, int components) {
    long magnitude = Math.abs((long) exponent);
    int multiplications = Long.SIZE - 2 - Long.numberOfLeadingZeros(magnitude) + Long.bitCount(magnitude);
    return multiplications <= (exponent < 0 ? components : 2 * components) + 1;
  }

  /**
   * DXC asks C's library only where the arguments are constant as written. Those that inlining or unrolling makes constant
   * go through the formula, which rounds otherwise and has other special cases.
   */
  private boolean isConstantCall() {
    for (int i = 0; i < call.count(); i++) {
      if (!call.generator.isConstant(call.argument(i))) {
        return false;
      }
    }
    return true;
  }

  private Value remainder(Value x, Value y) {
    Value quotient = math.divide(x, y);
    Value fraction = code.op(DxilOp.FRC, math.abs(quotient));
    return math.multiply(code.select(math.atLeast(quotient, math.negate(quotient)), fraction, math.negate(fraction)),
        y);
  }

  private Value smoothStep(Value low, Value high, Value x) {
    Value t = code.op(DxilOp.SATURATE, math.divide(math.subtract(x, low), math.subtract(high, low)));
    return math.multiply(t, math.multiply(t, math.subtract(math.of(3), math.multiply(t, math.of(2)))));
  }

  private Value sign(Value x) {
    if (math.kind().isUnsigned()) {
      return code.cast(Opcode.ZEXT, code.convert(x, math.kind(), ScalarKind.BOOL), Types.I32);
    }
    return code.binary(Opcode.SUB, code.cast(Opcode.ZEXT, math.less(math.of(0), x), Types.I32),
        code.cast(Opcode.ZEXT, math.isNegative(x), Types.I32));
  }

  /** The op counts from the top, and HLSL from the bottom. */
  private Value highestBit(Value x) {
    Value none = Constants.i32(-1);
    Value fromTop = code.op(math.kind().isSigned() ? DxilOp.FIRSTBIT_SHI : DxilOp.FIRSTBIT_HI, x);
    return code.select(code.compare(Predicate.EQ, fromTop, none), none,
        code.binary(Opcode.SUB, Constants.i32(x.type().scalar().bits() - 1), fromTop));
  }

  /** A function that gives two values for each component: its result and an output, or two outputs. */
  RValue split(HlslExpansion function) {
    boolean whole = function != HlslExpansion.SPLIT_DOUBLE && LongVectors.suit(call.type(0), call.scalars(0));
    Value[] x = whole ? new Value[] {LongVectors.pack(code, call.scalars(0))} : call.scalars(0);
    Value[] first = new Value[x.length];
    Value[] second = new Value[x.length];
    for (int i = 0; i < x.length; i++) {
      Value[] both = switch (function) {
        case SINCOS -> new Value[] {code.op(DxilOp.SIN, x[i]), code.op(DxilOp.COS, x[i])};
        case MODF -> fractionAndWhole(x[i]);
        case FREXP -> mantissaAndExponent(x[i]);
        default -> Words.halves(code, x[i]);
      };
      first[i] = both[0];
      second[i] = both[1];
    }
    if (whole) {
      first = LongVectors.unpack(code, first[0], call.type(0));
      second = LongVectors.unpack(code, second[0], call.type(0));
    }
    if (call.count() == 2) {
      call.assign(1, second);
      return RValue.of(first);
    }
    call.assign(1, first);
    call.assign(2, second);
    return RValue.NOTHING;
  }

  private Value[] fractionAndWhole(Value x) {
    Value whole = code.op(DxilOp.ROUND_Z, x);
    return new Value[] {math.subtract(x, whole), whole};
  }

  /** HLSL's mantissa has no sign. */
  private Value[] mantissaAndExponent(Value x) {
    Value unlessZero = code.cast(Opcode.SEXT, code.convert(x, ScalarKind.FLOAT, ScalarKind.BOOL), Types.I32);
    Value bits = code.cast(Opcode.BITCAST, x, Types.I32);
    Value mantissa = code.binary(Opcode.OR, code.binary(Opcode.AND, bits, FRACTION_BITS), BITS_OF_A_HALF);
    Value exponent = code.binary(Opcode.ADD, code.binary(Opcode.AND, bits, EXPONENT_BITS), -BITS_OF_A_HALF);
    exponent = code.binary(Opcode.ASHR, code.binary(Opcode.AND, exponent, unlessZero), FRACTION_WIDTH);
    return new Value[] {code.cast(Opcode.BITCAST, code.binary(Opcode.AND, mantissa, unlessZero), Types.FLOAT),
        code.cast(Opcode.SITOFP, exponent, Types.FLOAT)};
  }
}
