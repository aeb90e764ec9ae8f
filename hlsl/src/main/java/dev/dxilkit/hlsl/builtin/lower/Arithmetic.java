package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.Formulas;
import java.util.Arrays;

/** Operations on scalars of one kind. */
record Arithmetic(Code code, ScalarKind kind) implements Formulas {
  @Override
  public Value binary(Opcode opcode, Value left, Value right) {
    return code.binary(opcode, left, right);
  }

  @Override
  public Value compare(Predicate predicate, Value left, Value right) {
    return code.compare(predicate, left, right);
  }

  @Override
  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    return code.select(condition, ifTrue, ifFalse);
  }

  @Override
  public Value elementary(DxilOp op, Value value) {
    return code.op(op, value);
  }

  Value of(double number) {
    return Code.constant(kind, number);
  }

  Value add(Value a, Value b) {
    return code.apply(Operator.ADD, kind, a, b);
  }

  Value subtract(Value a, Value b) {
    return code.apply(Operator.SUBTRACT, kind, a, b);
  }

  Value multiply(Value a, Value b) {
    return code.apply(Operator.MULTIPLY, kind, a, b);
  }

  Value divide(Value a, Value b) {
    return code.apply(Operator.DIVIDE, kind, a, b);
  }

  Value negate(Value a) {
    return code.apply(Operator.NEGATE, kind, a);
  }

  Value less(Value a, Value b) {
    return code.apply(Operator.LESS, kind, a, b);
  }

  Value atLeast(Value a, Value b) {
    return code.apply(Operator.GREATER_EQUAL, kind, a, b);
  }

  Value isNegative(Value a) {
    return less(a, of(0));
  }

  Value min(Value a, Value b) {
    return code.op(by(DxilOp.FMIN, DxilOp.IMIN, DxilOp.UMIN), a, b);
  }

  Value max(Value a, Value b) {
    return code.op(by(DxilOp.FMAX, DxilOp.IMAX, DxilOp.UMAX), a, b);
  }

  Value clamp(Value x, Value low, Value high) {
    return min(max(x, low), high);
  }

  Value abs(Value a) {
    return kind.isFloat() ? code.op(DxilOp.FABS, a) : kind.isSigned() ? max(a, negate(a)) : a;
  }

  /** The sum of {@code count} products, whose factors lie some steps apart. */
  Value products(int count, Value[] a, int firstA, Value[] b, int firstB, int stepB) {
    Value sum = multiply(a[firstA], b[firstB]);
    for (int i = 1; i < count; i++) {
      sum = code.op(by(DxilOp.FMAD, DxilOp.IMAD, DxilOp.UMAD), a[firstA + i], b[firstB + i * stepB], sum);
    }
    return sum;
  }

  Value dot(Value[] a, Value[] b) {
    if (!kind.isFloat() || kind == ScalarKind.DOUBLE || a.length == 1 || a.length > 4) {
      return products(a.length, a, 0, b, 0, 1);
    }
    Value[] both = Arrays.copyOf(a, 2 * a.length);
    System.arraycopy(b, 0, both, a.length, a.length);
    return code.op(a.length == 2 ? DxilOp.DOT2 : a.length == 3 ? DxilOp.DOT3 : DxilOp.DOT4, both);
  }

  private DxilOp by(DxilOp floating, DxilOp signed, DxilOp unsigned) {
    return kind.isFloat() ? floating : kind.isSigned() ? signed : unsigned;
  }
}
