package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Expansions of the intrinsics that combine the lanes of vectors. */
final class VectorExpansions {
  private static final int MAX_MATRIX_PRODUCTS = 1 << 16;

  private final Shorthand emit;

  VectorExpansions(Shorthand emit) {
    this.emit = emit;
  }

  /** Combines the lanes from first to last. */
  Value reduce(Value vector, BinaryOperator<Value> combine) {
    return reduceFrom(emit.lane(vector, 0), vector, combine);
  }

  Value reduce(Value vector, Opcode opcode) {
    return reduce(vector, (left, right) -> emit.op(opcode, left, right));
  }

  Value reduce(Value vector, Intrinsic intrinsic) {
    return reduce(vector, (left, right) -> emit.call(intrinsic, left, right));
  }

  /** A floating-point sum or product that begins with {@code start}, unless that is 0 or 1 respectively. */
  Value accumulate(Value start, Value vector, Opcode opcode) {
    Value first = emit.lane(vector, 0);
    if (!(start instanceof ConstantFloat constant && constant.value() == (opcode == Opcode.FADD ? 0 : 1))) {
      first = emit.op(opcode, first, start);
    }
    return reduceFrom(first, vector, (left, right) -> emit.op(opcode, left, right));
  }

  private Value reduceFrom(Value first, Value vector, BinaryOperator<Value> combine) {
    Value result = first;
    for (int i = 1; i < vector.type().lanes(); i++) {
      result = combine.apply(result, emit.lane(vector, i));
    }
    return result;
  }

  /** Whether all (with AND) or any (with OR) of the lanes are other than zero. */
  Value quantify(Value value, Opcode opcode) {
    boolean floating = value.type().scalar() instanceof FloatType;
    return reduce(emit.is(floating ? Predicate.F_UNE : Predicate.NE, value, 0), opcode);
  }

  Value floatDot(Value left, Value right) {
    int lanes = left.type().lanes();
    if (lanes < 2 || lanes > 4 || Shorthand.width(left) == 64) {
      return dotByMads(left, right, Opcode.FMUL, Intrinsic.FMULADD);
    }
    Value[] arguments = new Value[2 * lanes];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = emit.lane32(i < lanes ? left : right, i % lanes);
    }
    return emit.call(lanes == 2 ? Intrinsic.DX_DOT2 : lanes == 3 ? Intrinsic.DX_DOT3 : Intrinsic.DX_DOT4, arguments);
  }

  Value dotByMads(Value left, Value right, Opcode multiply, Intrinsic mad) {
    Value sum = emit.op(multiply, emit.lane(left, 0), emit.lane(right, 0));
    for (int i = 1; i < left.type().lanes(); i++) {
      sum = emit.call(mad, emit.lane(left, i), emit.lane(right, i), sum);
    }
    return sum;
  }

  Value normalize(Value value) {
    if (value.type() instanceof VectorType) {
      Value scale = emit.call(Intrinsic.DX_RSQRT, floatDot(value, value));
      return emit.op(Opcode.FMUL, value, emit.splat(value.type(), scale));
    }
    // The quotient is 1, or a NaN where there is no direction.
    Value unit = emit.op(Opcode.FDIV, value, value);
    return emit.select(emit.is(Predicate.F_OLT, value, 0), emit.negate(unit), unit);
  }

  /** The cross product, whose lanes are named after {@code name}. */
  Value cross(Value left, Value right, String name) {
    Value[] x = namedLanes(left, "x");
    Value[] y = namedLanes(right, "y");
    Value[] lanes = new Value[3];
    for (int i = 0; i < 3; i++) {
      int next = (i + 1) % 3;
      int last = (i + 2) % 3;
      lanes[i] = emit.op(Opcode.FSUB, emit.op(Opcode.FMUL, x[next], y[last]), emit.op(Opcode.FMUL, x[last], y[next]));
      Shorthand.named(lanes[i], name.isEmpty() ? "" : name + (i + 1));
    }
    return emit.builder.vector(left.type(), lanes);
  }

  private Value[] namedLanes(Value vector, String prefix) {
    Value[] lanes = new Value[vector.type().lanes()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = emit.lane(vector, i, prefix);
    }
    return lanes;
  }

  /** The transpose of a column-major matrix, or null if the dimensions do not fit it. */
  @Nullable
  Value transpose(Value matrix, int rows, int columns) {
    if (!hasShape(matrix.type(), rows, columns)) {
      return null;
    }
    Value[] lanes = new Value[rows * columns];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = emit.lane(matrix, i % columns * rows + i / columns);
    }
    return emit.builder.vector(matrix.type(), lanes);
  }

  /** The product of column-major matrices, or null if the dimensions do not fit them. */
  @Nullable
  Value multiply(Value left, Value right, int rows, int inner, int columns, Type type) {
    if (!hasShape(left.type(), rows, inner) || !hasShape(right.type(), inner, columns)
        || !hasShape(type, rows, columns) || (long) type.lanes() * inner > MAX_MATRIX_PRODUCTS) {
      return null;
    }
    boolean floating = type.scalar() instanceof FloatType;
    Value[] lanes = new Value[rows * columns];
    for (int i = 0; i < lanes.length; i++) {
      for (int k = 0; k < inner; k++) {
        Value product = emit.op(floating ? Opcode.FMUL : Opcode.MUL, emit.lane(left, k * rows + i % rows),
            emit.lane(right, i / rows * inner + k));
        lanes[i] = k == 0 ? product : emit.op(floating ? Opcode.FADD : Opcode.ADD, lanes[i], product);
      }
    }
    return emit.builder.vector(type, lanes);
  }

  private static boolean hasShape(Type type, int rows, int columns) {
    return rows > 0 && (long) rows * columns == type.lanes();
  }
}
