package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives zeros, infinities, NaNs and denormals the results of LLVM's language reference, where DXIL's op or the usual
 * expansion would not, unless an instruction's flags allow for that.
 */
public final class ExactFloats {
  private static final int FRACTION_BITS = Float.PRECISION - 1;
  private static final int INFINITY = 0x7F80_0000;

  private final Unit unit;
  private final Shorthand emit;
  private final FloatBits bits;
  private final MathExpansions math;

  private ExactFloats(Unit unit) {
    this.unit = unit;
    this.emit = new Shorthand(unit.builder());
    this.bits = new FloatBits(emit, unit.hasNative16Bit());
    this.math = new MathExpansions(emit, bits);
  }

  /** This must come before expansions make calls of their own. Afterwards there is no {@code fneg}. */
  public static void run(Unit unit) {
    ExactFloats pass = new ExactFloats(unit);
    List<Instruction> all = unit.inventory().all(Inventory.Kind.NEGATION);
    all.addAll(Intrinsics.callsOf(unit.module(), Intrinsic.FABS, Intrinsic.POW, Intrinsic.ATAN2, Intrinsic.LDEXP,
        Intrinsic.VECTOR_REDUCE_FADD));
    for (Instruction instruction : all) {
      pass.emit.startAt(instruction, null);
      Value exact = instruction.opcode() == Opcode.FNEG ? pass.negation(instruction) : pass.call(instruction);
      if (exact != null) {
        instruction.replaceWith(exact);
      }
    }
  }

  /** Arithmetic changes NaNs, and flushes the denormals of 32 bits. */
  private static boolean allowsArithmetic(Instruction instruction) {
    return instruction.hasFlags(Shorthand.width(instruction) == Float.SIZE ? Flags.NNAN | Flags.AFN : Flags.NNAN);
  }

  private Value negation(Instruction fneg) {
    return allowsArithmetic(fneg) ? emit.negate(fneg.operand(0)) : bits.negate(fneg.operand(0));
  }

  private @Nullable Value call(Instruction call) {
    Value first = call.operand(0);
    if (Intrinsics.is(call, Intrinsic.FABS)) {
      return allowsArithmetic(call) || !bits.hasBits(first) ? null : bits.abs(first);
    }
    if (unit.mappingOf((Function) call.callee()) != null) {
      return null;
    }
    if (Intrinsics.is(call, Intrinsic.VECTOR_REDUCE_FADD)) {
      return call.hasFlags(Flags.NSZ) || !(first instanceof ConstantFloat start && start.isZero()) ? null : sum(call);
    }
    if (call.hasFlags(Flags.AFN)) {
      return null;
    }
    emit.builder.fastMath(0);
    Value second = call.operand(1);
    if (Intrinsics.is(call, Intrinsic.LDEXP)) {
      return Shorthand.width(first) == Float.SIZE && Shorthand.width(second) <= Long.SIZE ? scale(first, second) : null;
    }
    return Intrinsics.is(call, Intrinsic.POW) ? power(first, second) : atan2(first, second);
  }

  /** Only -0 leaves a sum as it is: +0 turns a sum of -0 into +0. */
  private Value sum(Instruction call) {
    Value zero = call.operand(0);
    Instruction lanes = call.copyWith(call.type(), Shorthand.real(zero, -0.0), call.operand(1), call.callee());
    return emit.op(Opcode.FADD, emit.builder.insert(lanes), zero);
  }

  private Value power(Value base, Value exponent) {
    Value size = emit.call(Intrinsic.FABS, base);
    Value isOne = emit.op(Opcode.OR, emit.is(Predicate.F_OEQ, exponent, 0),
        emit.op(Opcode.OR, emit.is(Predicate.F_OEQ, base, 1),
            emit.op(Opcode.AND, emit.is(Predicate.F_OEQ, size, 1), emit.is(Predicate.F_ORD, exponent, exponent))));
    Value magnitude = emit.select(isOne, Shorthand.real(base, 1), math.power(size, exponent));

    Value whole = emit.is(Predicate.F_OEQ, emit.call(Intrinsic.TRUNC, exponent), exponent);
    Value half = emit.op(Opcode.FMUL, exponent, Shorthand.real(base, 0.5));
    Value odd = emit.op(Opcode.AND, whole, emit.is(Predicate.F_ONE, emit.call(Intrinsic.TRUNC, half), half));
    Value signed = emit.select(emit.op(Opcode.AND, odd, bits.hasSignBit(base)), emit.negate(magnitude), magnitude);

    Value finiteNegative = emit.op(Opcode.AND, emit.is(Predicate.F_OLT, base, 0),
        emit.is(Predicate.F_OGT, base, Shorthand.real(base, Double.NEGATIVE_INFINITY)));
    return emit.select(emit.op(Opcode.AND, finiteNegative, emit.op(Opcode.XOR, whole, 1)),
        Shorthand.real(base, Double.NaN), signed);
  }

  private Value atan2(Value y, Value x) {
    Value rise = emit.call(Intrinsic.FABS, y);
    Value run = emit.call(Intrinsic.FABS, x);
    // The quotient of two zeros or of two infinities would be a NaN.
    Value ofEquals = emit.select(emit.is(Predicate.F_OEQ, run, 0), Shorthand.real(x, 0), Shorthand.real(x, 1));
    Value slope = emit.select(emit.is(Predicate.F_OEQ, rise, run), ofEquals, emit.op(Opcode.FDIV, rise, run));
    Value angle = emit.call(Intrinsic.ATAN, slope);
    Value mirrored = emit.op(Opcode.FSUB, Shorthand.real(x, Math.PI), angle);
    return bits.copySign(emit.select(bits.hasSignBit(x), mirrored, angle), y);
  }

  /** {@code ldexp} of a float, in integers: the digits with their leading 1, and the exponent that goes with them. */
  private Value scale(Value value, Value by) {
    Value word = emit.cast(Opcode.BITCAST, value, Types.I32);
    Value size = emit.op(Opcode.AND, word, Integer.MAX_VALUE);
    Value zeros = emit.callFor(size.type(), Intrinsic.DX_FIRSTBITUHIGH, size);
    Value lacking = emit.clamped(emit.op(Opcode.SUB, zeros, Integer.SIZE - Float.PRECISION), 0, FRACTION_BITS);
    Value normal = emit.op(Opcode.SHL, size, lacking);
    Value digits = emit.op(Opcode.OR, emit.op(Opcode.AND, normal, (1 << FRACTION_BITS) - 1), 1 << FRACTION_BITS);
    Value exponent = emit.op(Opcode.ADD, emit.op(Opcode.SUB, emit.op(Opcode.LSHR, normal, FRACTION_BITS), lacking),
        emit.clamped(by, -1000, 1000));

    // The leading 1 adds to the exponent's field, and so does a rounding that carries.
    Value dropped = emit.clamped(emit.op(Opcode.SUB, Shorthand.integer(size, 1), exponent), 0, Float.PRECISION + 1);
    Value field = emit.op(Opcode.SHL, emit.clamped(emit.op(Opcode.SUB, exponent, 1), 0, 254), FRACTION_BITS);
    Value scaled = emit.call(Intrinsic.UMIN, emit.op(Opcode.ADD, field, shiftToEven(digits, dropped)),
        Shorthand.integer(size, INFINITY));
    Value result = emit.op(Opcode.OR, scaled, emit.op(Opcode.XOR, word, size));
    Value changes = emit.is(Predicate.ULT, emit.op(Opcode.SUB, size, 1), INFINITY - 1);
    return emit.cast(Opcode.BITCAST, emit.select(changes, result, word), Types.FLOAT);
  }

  /** Shifts to the right, rounding to the nearest and a tie to even. */
  private Value shiftToEven(Value digits, Value count) {
    Value odd = emit.op(Opcode.AND, emit.op(Opcode.LSHR, digits, count), 1);
    Value belowHalf = emit.op(Opcode.SUB, emit.op(Opcode.SHL, Shorthand.integer(digits, 1), count), 1);
    Value doubled = emit.op(Opcode.ADD, emit.op(Opcode.SHL, digits, 1), emit.op(Opcode.ADD, belowHalf, odd));
    return emit.op(Opcode.LSHR, doubled, emit.op(Opcode.ADD, count, 1));
  }
}
