package dev.dxilkit.optimizer;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;

/** The functions of floats that DXIL lacks, as both front ends compute them. Each says how it makes instructions. */
public interface Formulas {
  Value binary(Opcode opcode, Value left, Value right);

  Value compare(Predicate predicate, Value left, Value right);

  Value select(Value condition, Value ifTrue, Value ifFalse);

  /** What {@code Exp}, {@code Log} or {@code Atan} gives. */
  Value elementary(DxilOp op, Value value);

  /** The power of a fixed base, whose binary logarithm is {@code log2Base}. */
  default Value exponential(Value value, double log2Base) {
    return elementary(DxilOp.EXP, binary(Opcode.FMUL, real(value, log2Base), value));
  }

  /** The logarithm to the base in which that of 2 is {@code logOfTwo}. */
  default Value logarithm(Value value, double logOfTwo) {
    return binary(Opcode.FMUL, real(value, logOfTwo), elementary(DxilOp.LOG, value));
  }

  /** HLSL's {@code pow}, which is a NaN for a negative base. */
  default Value power(Value base, Value exponent) {
    return elementary(DxilOp.EXP, binary(Opcode.FMUL, elementary(DxilOp.LOG, base), exponent));
  }

  /** A power by multiplications, which is defined for every base. */
  default Value constantPower(Value base, long exponent) {
    if (exponent == 0) {
      return real(base, 1);
    }
    long magnitude = exponent < 0 ? -exponent : exponent;
    Value result = base;
    for (long bit = Long.highestOneBit(magnitude) >>> 1; bit != 0; bit >>>= 1) {
      result = binary(Opcode.FMUL, result, result);
      if ((magnitude & bit) != 0) {
        result = binary(Opcode.FMUL, result, base);
      }
    }
    return exponent < 0 ? binary(Opcode.FDIV, real(base, 1), result) : result;
  }

  /** The arc tangent of {@code y / x}, moved to the quadrant of the point. At the origin it is pi/2, as in DXC. */
  default Value atan2(Value y, Value x) {
    Value angle = elementary(DxilOp.ATAN, binary(Opcode.FDIV, y, x));
    Value plusHalfTurn = binary(Opcode.FADD, angle, real(x, Math.PI));
    Value minusHalfTurn = binary(Opcode.FSUB, angle, real(x, Math.PI));
    Value west = compare(Predicate.F_OLT, x, real(x, 0));
    Value onAxis = compare(Predicate.F_OEQ, x, real(x, 0));
    Value north = compare(Predicate.F_OGE, y, real(y, 0));
    Value south = compare(Predicate.F_OLT, y, real(y, 0));
    angle = select(binary(Opcode.AND, west, north), plusHalfTurn, angle);
    angle = select(binary(Opcode.AND, west, south), minusHalfTurn, angle);
    angle = select(binary(Opcode.AND, onAxis, south), real(x, -Math.PI / 2), angle);
    return select(binary(Opcode.AND, onAxis, north), real(x, Math.PI / 2), angle);
  }

  default Value lerp(Value from, Value to, Value weight) {
    return binary(Opcode.FADD, from, binary(Opcode.FMUL, weight, binary(Opcode.FSUB, to, from)));
  }

  private static Value real(Value like, double number) {
    return Constants.floating(like.type(), number);
  }
}
