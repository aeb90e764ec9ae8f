package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;

/** Expansions that ask which class, such as NaN or subnormal, a float is in. */
public final class FloatClasses {
  /** The masks of {@code llvm.is.fpclass} that DXIL tests with one op. */
  public static final int NAN = 0x003;
  public static final int INFINITE = 0x204;
  public static final int NORMAL = 0x108;
  public static final int FINITE = 0x1F8;

  private static final int SIGNALLING_NAN = 1;
  private static final int QUIET_NAN = 2;
  private static final int NEGATIVE_ZERO = 0x20;
  private static final int POSITIVE_ZERO = 0x40;

  private final Shorthand emit;
  private final FloatBits bits;
  private final boolean halfOps;

  FloatClasses(Shorthand emit, FloatBits bits, boolean halfOps) {
    this.bits = bits;
    this.emit = emit;
    this.halfOps = halfOps;
  }

  /** Whether the target has an op for this test of this value. */
  boolean hasOp(Value value, int mask) {
    int width = Shorthand.width(value);
    return (width == 32 || (width == 16 && halfOps))
        && (mask == NAN || mask == INFINITE || mask == NORMAL || mask == FINITE);
  }

  /** Whether {@code value} is in one of the classes of {@code mask}, where {@link #hasOp} is false. */
  Value test(Value value, int mask) {
    int width = Shorthand.width(value);
    Type result = value.type().withScalar(Types.I1);
    if (width == 16 && (mask == NAN || mask == INFINITE || mask == FINITE)) {
      return emit.callFor(result, Intrinsic.IS_FPCLASS, emit.cast(Opcode.FPEXT, value, Types.FLOAT),
          Constants.i32(mask));
    }
    // A half without bits is tested as a float; only its least normal number differs.
    long unit = 1L << (width == 64 ? 20 : width == 16 && bits.hasBits(value) ? 26 : 23);
    long infinity = (1L << 31) - unit;
    long leastNormal = bits.hasBits(value) ? unit : Float.floatToRawIntBits(0x1p-14f);
    long[] starts = {0, 1, leastNormal, infinity, infinity + 1, infinity + unit / 2, 1L << 31};
    Value word = bits.topWord(value, true);
    Value any = null;
    for (int i = 0; i + 1 < starts.length; i++) {
      int nan = i == 4 ? SIGNALLING_NAN : QUIET_NAN;
      boolean positive = (mask & (i < 4 ? POSITIVE_ZERO << i : nan)) != 0;
      boolean negative = (mask & (i < 4 ? NEGATIVE_ZERO >> i : nan)) != 0;
      if (positive || negative) {
        Value tested = positive && negative ? emit.op(Opcode.AND, word, Integer.MAX_VALUE) : word;
        Value inside = inRange(tested, starts[i] + (positive ? 0 : 1L << 31), starts[i + 1] - starts[i]);
        any = any == null ? inside : emit.op(Opcode.OR, any, inside);
      }
    }
    return any == null ? Constants.zero(result) : any;
  }

  private Value inRange(Value word, long start, long count) {
    return count == 1
        ? emit.is(Predicate.EQ, word, start)
        : emit.is(Predicate.ULT, emit.op(Opcode.SUB, word, start), count);
  }
}
