package dev.dxilkit.hlsl.builtin.lower;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;

/** The functions of whole vectors and matrices. */
final class Geometry {
  /** A little over 255, so that cutting off the fraction gives back the byte that a color came from. */
  private static final double BYTE_SCALE = 255.001953;

  private final Invocation call;
  private final Code code;
  private final Arithmetic math;
  private final Value[] a;
  private final Value[] b;

  Geometry(Invocation call) {
    this.call = call;
    this.code = call.code;
    this.math = call.arithmetic();
    this.a = call.scalars(0);
    this.b = call.scalars(Math.min(1, call.count() - 1));
  }

  RValue apply(HlslExpansion function) {
    return switch (function) {
      case DOT -> RValue.of(dot());
      case LENGTH -> RValue.of(length(a));
      case DISTANCE -> RValue.of(length(difference(a, b)));
      case NORMALIZE -> RValue.of(scaled(a, code.op(DxilOp.RSQRT, math.dot(a, a))));
      case CROSS -> RValue.of(crossed(1, 2), crossed(2, 0), crossed(0, 1));
      case REFLECT -> RValue.of(difference(a, scaled(b, math.multiply(math.dot(a, b), math.of(2)))));
      case REFRACT -> RValue.of(refracted(call.scalar(2)));
      case FACEFORWARD -> RValue.of(facing(math.isNegative(math.dot(b, call.scalars(2)))));
      case DST -> RValue.of(math.of(1), math.multiply(a[1], b[1]), a[2], b[3]);
      case LIT -> lighting();
      case COLOR_TO_BYTES -> RValue.of(colorByte(2), colorByte(1), colorByte(0), colorByte(3));
      case ALL, ANY -> RValue.of(reduced(function == HlslExpansion.ALL ? Opcode.AND : Opcode.OR));
      case MUL -> RValue.of(product());
      case TRANSPOSE -> RValue.of(transposed(call.numeric(0)));
      case DETERMINANT -> RValue.of(minor(0, (1 << call.numeric(0).rows()) - 1));
      case ADD_UINT64 -> RValue.of(wideSums());
      case MSAD4 -> RValue.of(byteDistances(call.scalars(2)));
      default -> throw new IllegalArgumentException(function + " is no function of vectors");
    };
  }

  private Value dot() {
    boolean whole = math.kind().isFloat() && math.kind() != ScalarKind.DOUBLE && LongVectors.suit(call.type(0), a, b);
    return whole ? code.op(DxilOp.FDOT, LongVectors.vector(code, a), LongVectors.vector(code, b)) : math.dot(a, b);
  }

  private Value length(Value[] vector) {
    if (vector.length == 1) {
      return math.abs(vector[0]);
    }
    Value sum = math.multiply(vector[0], vector[0]);
    for (int i = 1; i < vector.length; i++) {
      sum = math.add(sum, math.multiply(vector[i], vector[i]));
    }
    return code.op(DxilOp.SQRT, sum);
  }

  private Value[] difference(Value[] left, Value[] right) {
    Value[] result = new Value[left.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = math.subtract(left[i], right[i]);
    }
    return result;
  }

  private Value[] scaled(Value[] vector, Value factor) {
    Value[] result = new Value[vector.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = math.multiply(vector[i], factor);
    }
    return result;
  }

  private Value crossed(int i, int j) {
    return math.subtract(math.multiply(a[i], b[j]), math.multiply(a[j], b[i]));
  }

  private Value[] refracted(Value ratio) {
    Value cosine = math.dot(a, b);
    Value sineSquared = math.subtract(math.of(1), math.multiply(cosine, cosine));
    Value k = math.subtract(math.of(1), math.multiply(sineSquared, math.multiply(ratio, ratio)));
    Value passes = math.atLeast(k, math.of(0));
    Value[] result =
        difference(scaled(a, ratio), scaled(b, math.add(math.multiply(ratio, cosine), code.op(DxilOp.SQRT, k))));
    for (int i = 0; i < result.length; i++) {
      result[i] = code.select(passes, result[i], math.of(0));
    }
    return result;
  }

  private Value[] facing(Value already) {
    Value[] result = new Value[a.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = code.select(already, a[i], math.negate(a[i]));
    }
    return result;
  }

  private RValue lighting() {
    Value away = math.isNegative(a[0]);
    Value specular = new Componentwise(call).power(b[0], call.scalar(2), call.scalars(2));
    return RValue.of(math.of(1), code.select(away, math.of(0), a[0]),
        code.select(code.binary(Opcode.OR, away, math.isNegative(b[0])), math.of(0), specular), math.of(1));
  }

  private Value colorByte(int channel) {
    return code.convert(math.multiply(a[channel], math.of(BYTE_SCALE)), ScalarKind.FLOAT, ScalarKind.INT);
  }

  private Value reduced(Opcode operator) {
    if (LongVectors.suit(call.type(0), a)) {
      return code.op(operator == Opcode.AND ? DxilOp.VECTOR_REDUCE_AND : DxilOp.VECTOR_REDUCE_OR,
          code.convert(LongVectors.vector(code, a), math.kind(), ScalarKind.BOOL));
    }
    Value result = code.convert(a[0], math.kind(), ScalarKind.BOOL);
    for (int i = 1; i < a.length; i++) {
      result = code.binary(operator, result, code.convert(a[i], math.kind(), ScalarKind.BOOL));
    }
    return result;
  }

  /** A vector is a row on the left and a column on the right. */
  private Value[] product() {
    int inner = call.numeric(0).columns();
    int columns = b.length / inner;
    Value[] result = new Value[a.length / inner * columns];
    for (int i = 0; i < result.length; i++) {
      result[i] = math.products(inner, a, i / columns * inner, b, i % columns, columns);
    }
    return result;
  }

  private Value[] transposed(NumericType matrix) {
    Value[] result = new Value[a.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = a[i % matrix.rows() * matrix.columns() + i / matrix.rows()];
    }
    return result;
  }

  /** The determinant of the rows from one on, and of the columns whose bits are set. */
  private Value minor(int row, int columns) {
    int side = call.numeric(0).rows();
    Value sum = null;
    boolean negative = false;
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      Value term = a[row * side + Integer.numberOfTrailingZeros(rest)];
      if (row + 1 < side) {
        term = math.multiply(term, minor(row + 1, columns - Integer.lowestOneBit(rest)));
      }
      sum = sum == null ? term : negative ? math.subtract(sum, term) : math.add(sum, term);
      negative = !negative;
    }
    return requireNonNull(sum);
  }

  private Value[] wideSums() {
    Value[] result = new Value[a.length];
    for (int i = 0; i < result.length; i += 2) {
      Value low = code.op(DxilOp.UADDC, a[i], b[i]);
      result[i] = code.ir().extractValue(low, 0);
      result[i + 1] = math.add(math.add(a[i + 1], b[i + 1]),
          code.cast(Opcode.ZEXT, code.ir().extractValue(low, 1), Types.I32));
    }
    return result;
  }

  /** Each component compares the reference with four of the source's eight bytes, one byte further on. */
  private Value[] byteDistances(Value[] sums) {
    Value[] result = new Value[sums.length];
    for (int i = 0; i < result.length; i++) {
      int shift = i * Byte.SIZE;
      Value window = i == 0 ? b[0]
          : code.op(DxilOp.BFI, Constants.i32(shift), Constants.i32(Integer.SIZE - shift), b[1],
              code.binary(Opcode.LSHR, b[0], shift));
      result[i] = code.op(DxilOp.MSAD, a[0], window, sums[i]);
    }
    return result;
  }
}
