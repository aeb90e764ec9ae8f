package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.op.PackMode;
import dev.dxilkit.dxil.op.UnpackMode;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that compute a value from their operands alone. */
final class ArithmeticOps {
  private final StepEmitter emitter;

  ArithmeticOps(StepEmitter emitter) {
    this.emitter = emitter;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    Operation operation = operation(call.op());
    if (operation != null) {
      return map(operation, call);
    }
    return switch (call.op()) {
      case FABS -> clearSign(call);
      case FMAD, IMAD, UMAD -> multiplyAdd(call);
      case DOT2, DOT3, DOT4 -> new Cell[] {dot(call.type(0), call.cells(0, call.operandCount()))};
      case FDOT -> new Cell[] {dot(call.type(0), concatenate(call.vector(0), call.vector(1)))};
      case DOT2_ADD_HALF -> new Cell[] {dotOfHalves(call)};
      case VECTOR_REDUCE_AND -> new Cell[] {fold(IntegerOp.AND, call)};
      case VECTOR_REDUCE_OR -> new Cell[] {fold(IntegerOp.OR, call)};
      case IMUL -> wideProduct(Conversion.Kind.SIGN_EXTEND, call);
      case UMUL -> wideProduct(Conversion.Kind.RESIZE, call);
      case UDIV -> new Cell[] {map(IntegerOp.UDIV, call)[0], map(IntegerOp.UREM, call)[0]};
      case UADDC -> withCarry(IntegerOp.ADD, call);
      case USUBB -> withCarry(IntegerOp.SUB, call);
      case MAKE_DOUBLE -> new Cell[] {new Cell(call.cell(0).low(), call.cell(1).low())};
      case SPLIT_DOUBLE -> new Cell[] {call.cell(0).lowHalf(), call.cell(0).highHalf()};
      case BITCAST_I16TO_F16, BITCAST_F16TO_I16, BITCAST_I32TO_F32, BITCAST_F32TO_I32, BITCAST_I64TO_F64,
          BITCAST_F64TO_I64 -> call.vector(0);
      case LEGACY_F16_TO_F32 ->
          new Cell[] {emitter.convert(Conversion.Kind.FLOAT_TO_FLOAT, Scalar.F16, Scalar.F32, call.cell(0))};
      case UNPACK4X8 -> unpack(call);
      case PACK4X8 -> new Cell[] {pack(call)};
      default -> null;
    };
  }

  private static @Nullable Operation operation(DxilOp op) {
    return switch (op) {
      case SATURATE -> FloatOp.SATURATE;
      case IS_NAN -> FloatOp.IS_NAN;
      case IS_INF -> FloatOp.IS_INF;
      case IS_FINITE -> FloatOp.IS_FINITE;
      case IS_NORMAL -> FloatOp.IS_NORMAL;
      case COS -> FloatOp.COS;
      case SIN -> FloatOp.SIN;
      case TAN -> FloatOp.TAN;
      case ACOS -> FloatOp.ACOS;
      case ASIN -> FloatOp.ASIN;
      case ATAN -> FloatOp.ATAN;
      case HCOS -> FloatOp.COSH;
      case HSIN -> FloatOp.SINH;
      case HTAN -> FloatOp.TANH;
      case EXP -> FloatOp.EXP2;
      case FRC -> FloatOp.FRACTION;
      case LOG -> FloatOp.LOG2;
      case SQRT -> FloatOp.SQRT;
      case RSQRT -> FloatOp.RSQRT;
      case ROUND_NE -> FloatOp.ROUND_EVEN;
      case ROUND_NI -> FloatOp.FLOOR;
      case ROUND_PI -> FloatOp.CEIL;
      case ROUND_Z -> FloatOp.TRUNCATE;
      case FMAX -> FloatOp.MAX;
      case FMIN -> FloatOp.MIN;
      case FMA -> FloatOp.FMA;
      case BFREV -> IntegerOp.REVERSE_BITS;
      case COUNTBITS -> IntegerOp.COUNT_BITS;
      case FIRSTBIT_LO -> IntegerOp.FIRST_BIT_LOW;
      case FIRSTBIT_HI -> IntegerOp.FIRST_BIT_HIGH;
      case FIRSTBIT_SHI -> IntegerOp.FIRST_BIT_SIGNED_HIGH;
      case IMAX -> IntegerOp.SMAX;
      case IMIN -> IntegerOp.SMIN;
      case UMAX -> IntegerOp.UMAX;
      case UMIN -> IntegerOp.UMIN;
      case MSAD -> IntegerOp.MASKED_SAD;
      case IBFE -> IntegerOp.SIGNED_FIELD;
      case UBFE -> IntegerOp.UNSIGNED_FIELD;
      case BFI -> IntegerOp.INSERT_FIELD;
      case DOT4_ADD_I8_PACKED -> IntegerOp.DOT4_SIGNED;
      case DOT4_ADD_U8_PACKED -> IntegerOp.DOT4_UNSIGNED;
      case LEGACY_F32_TO_F16 -> new Conversion(Conversion.Kind.FLOAT_TO_HALF_BITS, Scalar.I32);
      case LEGACY_DOUBLE_TO_FLOAT -> new Conversion(Conversion.Kind.FLOAT_TO_FLOAT, Scalar.F32);
      case LEGACY_DOUBLE_TO_SINT32 -> new Conversion(Conversion.Kind.FLOAT_TO_SIGNED, Scalar.I32);
      case LEGACY_DOUBLE_TO_UINT32 -> new Conversion(Conversion.Kind.FLOAT_TO_UNSIGNED, Scalar.I32);
      default -> null;
    };
  }

  private Cell[] map(Operation operation, DecodedCall call) {
    Cell[] result = new Cell[call.vector(0).length];
    for (int i = 0; i < result.length; i++) {
      Cell[] operands = new Cell[call.operandCount()];
      for (int operand = 0; operand < operands.length; operand++) {
        operands[operand] = call.vector(operand)[i];
      }
      result[i] = emitter.compute(operation, call.type(0), operands);
    }
    return result;
  }

  private Cell[] clearSign(DecodedCall call) {
    Scalar bits = call.type(0).words() == 2 ? Scalar.I64 : Scalar.I32;
    Cell[] result = call.vector(0).clone();
    for (int i = 0; i < result.length; i++) {
      result[i] = emitter.compute(IntegerOp.AND, bits, result[i], emitter.constant(call.type(0).mask() >>> 1));
    }
    return result;
  }

  /** Rounds the product, which is right both for precise code and for the rest, where fusing is optional. */
  private Cell[] multiplyAdd(DecodedCall call) {
    Scalar type = call.type(0);
    Cell[] result = map(type.isFloat() ? FloatOp.MUL : IntegerOp.MUL, call);
    for (int i = 0; i < result.length; i++) {
      result[i] = emitter.compute(type.isFloat() ? FloatOp.ADD : IntegerOp.ADD, type, result[i], call.vector(2)[i]);
    }
    return result;
  }

  private static List<Cell> concatenate(Cell[] first, Cell[] second) {
    List<Cell> both = new ArrayList<>(List.of(first));
    Collections.addAll(both, second);
    return both;
  }

  /** Takes the elements of one vector and then those of the other. */
  private Cell dot(Scalar type, List<Cell> operands) {
    int length = operands.size() / 2;
    Cell sum = Cell.ZERO;
    for (int i = 0; i < length; i++) {
      Cell product = emitter.compute(FloatOp.MUL, type, operands.get(i), operands.get(length + i));
      sum = i == 0 ? product : emitter.compute(FloatOp.ADD, type, sum, product);
    }
    return sum;
  }

  private Cell dotOfHalves(DecodedCall call) {
    List<Cell> widened = new ArrayList<>();
    for (Cell half : call.cells(1, 5)) {
      widened.add(emitter.convert(Conversion.Kind.FLOAT_TO_FLOAT, Scalar.F16, Scalar.F32, half));
    }
    return emitter.compute(FloatOp.ADD, Scalar.F32, call.cell(0), dot(Scalar.F32, widened));
  }

  private Cell fold(IntegerOp op, DecodedCall call) {
    Cell[] vector = call.vector(0);
    Cell result = vector[0];
    for (int i = 1; i < vector.length; i++) {
      result = emitter.compute(op, call.type(0), result, vector[i]);
    }
    return result;
  }

  private Cell[] wideProduct(Conversion.Kind widening, DecodedCall call) {
    Cell product = emitter.compute(IntegerOp.MUL, Scalar.I64,
        emitter.convert(widening, Scalar.I32, Scalar.I64, call.cell(0)),
        emitter.convert(widening, Scalar.I32, Scalar.I64, call.cell(1)));
    return new Cell[] {product.highHalf(), product.lowHalf()};
  }

  private Cell[] withCarry(IntegerOp op, DecodedCall call) {
    Cell wide = emitter.compute(op, Scalar.I64, call.cell(0), call.cell(1));
    return new Cell[] {wide.lowHalf(), emitter.convert(Conversion.Kind.RESIZE, Scalar.I32, Scalar.I1, wide.highHalf())};
  }

  private Cell[] unpack(DecodedCall call) {
    boolean signed = call.kind(OperandName.UNPACK_MODE, UnpackMode.values()) == UnpackMode.SIGNED;
    IntegerOp field = signed ? IntegerOp.SIGNED_FIELD : IntegerOp.UNSIGNED_FIELD;
    Cell[] result = new Cell[4];
    for (int i = 0; i < result.length; i++) {
      Cell value = emitter.compute(field, Scalar.I32, emitter.constant(Byte.SIZE),
          emitter.constant((long) i * Byte.SIZE), call.cell(OperandName.PK));
      result[i] = emitter.convert(Conversion.Kind.RESIZE, Scalar.I32, call.firstResult(), value);
    }
    return result;
  }

  /** The modes keep the low byte, or clamp a signed value to an unsigned or to a signed byte. */
  private Cell pack(DecodedCall call) {
    PackMode mode = call.kind(OperandName.PACK_MODE, PackMode.values());
    Scalar type = call.type(1);
    Cell packed = Cell.ZERO;
    for (int i = 0; i < 4; i++) {
      Cell value = call.cell(1 + i);
      if (mode != PackMode.TRUNCATE) {
        long least = mode == PackMode.CLAMP_UNSIGNED ? 0 : Byte.MIN_VALUE;
        value = emitter.compute(IntegerOp.SMAX, type, value, emitter.constant(least & type.mask()));
        value = emitter.compute(IntegerOp.SMIN, type, value, emitter.constant(least + 0xFF));
      }
      packed = emitter.compute(IntegerOp.INSERT_FIELD, Scalar.I32, emitter.constant(Byte.SIZE),
          emitter.constant((long) i * Byte.SIZE), value, packed);
    }
    return packed;
  }
}
