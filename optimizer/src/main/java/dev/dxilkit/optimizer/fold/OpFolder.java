package dev.dxilkit.optimizer.fold;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Computes the arithmetic ops on scalar constants, by Direct3D's rules. */
public final class OpFolder {
  private OpFolder() {}

  /**
   * The result of an op, or null if it is not known.
   *
   * @param arguments those after the opcode
   */
  public static @Nullable Constant fold(DxilOp op, Value[] arguments) {
    boolean floats = arguments.length > 0;
    boolean integers = floats;
    for (Value argument : arguments) {
      floats &= argument instanceof ConstantFloat;
      integers &= argument instanceof ConstantInt;
    }
    return floats ? ofFloats(op, arguments) : integers ? ofIntegers(op, arguments) : null;
  }

  private static @Nullable Constant ofFloats(DxilOp op, Value[] arguments) {
    ConstantFloat first = (ConstantFloat) arguments[0];
    FloatType type = first.type();
    double x = first.value();
    return switch (op) {
      case FABS -> new ConstantFloat(type, first.bits() & ~(1L << (type.bits() - 1)));
      case SATURATE -> ConstantFloat.of(type, x > 0 ? Math.min(x, 1) : 0);
      case IS_NAN -> Constants.i1(Double.isNaN(x));
      case IS_INF -> Constants.i1(Double.isInfinite(x));
      case IS_FINITE -> Constants.i1(Double.isFinite(x));
      case IS_NORMAL -> Constants.i1(isNormal(first));
      case COS -> ConstantFloat.of(type, StrictMath.cos(x));
      case SIN -> ConstantFloat.of(type, StrictMath.sin(x));
      case TAN -> ConstantFloat.of(type, StrictMath.tan(x));
      case ACOS -> ConstantFloat.of(type, StrictMath.acos(x));
      case ASIN -> ConstantFloat.of(type, StrictMath.asin(x));
      case ATAN -> ConstantFloat.of(type, StrictMath.atan(x));
      case HCOS -> ConstantFloat.of(type, StrictMath.cosh(x));
      case HSIN -> ConstantFloat.of(type, StrictMath.sinh(x));
      case HTAN -> ConstantFloat.of(type, StrictMath.tanh(x));
      case EXP -> ConstantFloat.of(type, StrictMath.pow(2, x));
      case LOG -> ConstantFloat.of(type, StrictMath.log(x) / StrictMath.log(2));
      case FRC -> fraction(type, x);
      case SQRT -> ConstantFloat.of(type, Math.sqrt(x));
      case RSQRT -> ConstantFloat.of(type, 1 / Math.sqrt(x));
      case ROUND_NE -> ConstantFloat.of(type, Math.rint(x));
      case ROUND_NI -> ConstantFloat.of(type, Math.floor(x));
      case ROUND_PI -> ConstantFloat.of(type, Math.ceil(x));
      case ROUND_Z -> ConstantFloat.of(type, x < 0 ? Math.ceil(x) : Math.floor(x));
      case FMAX, FMIN -> extreme(op, first, (ConstantFloat) arguments[1]);
      case FMAD -> ConstantFloat.of(type, rounded(type, x * number(arguments[1])) + number(arguments[2]));
      case FMA -> ConstantFloat.of(type, Math.fma(x, number(arguments[1]), number(arguments[2])));
      case DOT2, DOT3, DOT4 -> dot(type, arguments);
      case LEGACY_F32_TO_F16 -> exactHalf(x);
      default -> null;
    };
  }

  /** Whether a number is finite, and neither zero nor denormal. */
  public static boolean isNormal(ConstantFloat number) {
    FloatType type = number.type();
    double least = type == FloatType.HALF ? 0x1p-14 : type == FloatType.FLOAT ? Float.MIN_NORMAL : Double.MIN_NORMAL;
    return Double.isFinite(number.value()) && Math.abs(number.value()) >= least;
  }

  /** The result lies below 1, even for a tiny negative number. */
  private static ConstantFloat fraction(FloatType type, double x) {
    ConstantFloat fraction = ConstantFloat.of(type, x - Math.floor(x));
    return fraction.value() == 1 ? new ConstantFloat(type, fraction.bits() - 1) : fraction;
  }

  private static ConstantFloat extreme(DxilOp op, ConstantFloat a, ConstantFloat b) {
    if (Double.isNaN(a.value()) || Double.isNaN(b.value())) {
      return Double.isNaN(a.value()) ? b : a;
    }
    return Double.compare(a.value(), b.value()) > 0 == (op == DxilOp.FMAX) ? a : b;
  }

  private static ConstantFloat dot(FloatType type, Value[] arguments) {
    int length = arguments.length / 2;
    double sum = -0.0;
    for (int i = 0; i < length; i++) {
      sum = rounded(type, sum + rounded(type, number(arguments[i]) * number(arguments[length + i])));
    }
    return ConstantFloat.of(type, sum);
  }

  /** GPUs differ in how they round to a half, so only what needs no rounding is folded. */
  private static @Nullable Constant exactHalf(double x) {
    ConstantFloat half = ConstantFloat.of(FloatType.HALF, x);
    return half.value() == x ? Constants.i32((int) half.bits()) : null;
  }

  private static double number(Value value) {
    return ((ConstantFloat) value).value();
  }

  private static double rounded(FloatType type, double x) {
    return ConstantFloat.of(type, x).value();
  }

  private static @Nullable Constant ofIntegers(DxilOp op, Value[] arguments) {
    ConstantInt a = (ConstantInt) arguments[0];
    ConstantInt b = (ConstantInt) arguments[Math.min(1, arguments.length - 1)];
    ConstantInt last = (ConstantInt) arguments[arguments.length - 1];
    IntType type = a.type();
    int spare = Long.SIZE - type.bits();
    return switch (op) {
      case BFREV -> Constants.of(type, Long.reverse(a.value()) >>> spare);
      case COUNTBITS -> Constants.i32(Long.bitCount(a.unsigned()));
      case FIRSTBIT_LO -> Constants.i32(a.isZero() ? -1 : Long.numberOfTrailingZeros(a.value()));
      case FIRSTBIT_HI -> leadingZeros(a.unsigned(), spare);
      case FIRSTBIT_SHI -> leadingZeros(a.value() < 0 ? ~a.value() : a.value(), spare);
      case IMAX -> a.value() > b.value() ? a : b;
      case IMIN -> a.value() < b.value() ? a : b;
      case UMAX -> Long.compareUnsigned(a.value(), b.value()) > 0 ? a : b;
      case UMIN -> Long.compareUnsigned(a.value(), b.value()) < 0 ? a : b;
      case IMAD, UMAD -> Constants.of(type, a.value() * b.value() + last.value());
      case IBFE, UBFE -> Constants.of(type, field(op == DxilOp.IBFE, a, b, last));
      case BFI -> {
        int offset = ConstantFolder.shiftCount(b);
        long mask = ((1L << ConstantFolder.shiftCount(a)) - 1) << offset;
        yield Constants.of(type, (((ConstantInt) arguments[2]).value() << offset & mask) | (last.value() & ~mask));
      }
      case MAKE_DOUBLE -> new ConstantFloat(FloatType.DOUBLE, b.unsigned() << Integer.SIZE | a.unsigned());
      case LEGACY_F16_TO_F32 -> Constants.f32(Float.float16ToFloat((short) a.value()));
      default -> null;
    };
  }

  private static ConstantInt leadingZeros(long bits, int spare) {
    return Constants.i32(bits == 0 ? -1 : Long.numberOfLeadingZeros(bits) - spare);
  }

  private static long field(boolean signed, ConstantInt widthOperand, ConstantInt offsetOperand, ConstantInt value) {
    int offset = ConstantFolder.shiftCount(offsetOperand);
    int width = Math.min(ConstantFolder.shiftCount(widthOperand), value.type().bits() - offset);
    long top = value.value() << (Long.SIZE - width - offset);
    return width == 0 ? 0 : signed ? top >> (Long.SIZE - width) : top >>> (Long.SIZE - width);
  }
}
