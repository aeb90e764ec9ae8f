package dev.dxilkit.llvm.expand;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pass that LLVM calls {@code dxil-intrinsic-expansion}, but for buffer accesses. Where LLVM
 * approximates, so does this; {@link ExactFloats} sees to the rest beforehand.
 */
public final class IntrinsicExpansion {
  private static final double LN_2 = 0.6931471805599453;
  private static final double LOG10_2 = 0.3010299956639812;

  private final Unit unit;
  private final Shorthand emit;
  private final BitExpansions bits;
  private final IntegerExpansions integers;
  private final FloatBits floats;
  private final FloatClasses classes;
  private final MathExpansions math;
  private final VectorExpansions vectors;

  /** A pass for one unit. */
  public IntrinsicExpansion(Unit unit) {
    this.unit = unit;
    this.emit = new Shorthand(unit.builder());
    this.bits = new BitExpansions(emit);
    this.integers = new IntegerExpansions(emit);
    this.floats = new FloatBits(emit, unit.hasNative16Bit());
    this.classes = new FloatClasses(emit, floats, unit.target().hasModel(9));
    this.math = new MathExpansions(emit, floats);
    this.vectors = new VectorExpansions(emit);
  }

  /** Expands all calls in the module, and removes the declarations that this leaves unused. */
  public void expandAll() {
    expandCalls(true);
  }

  /** The same, but leaves the calls that combine lanes for {@link #expandAcrossLanes}. */
  public void expandLanewise() {
    expandCalls(false);
  }

  private void expandCalls(boolean all) {
    for (Function function : unit.module().functions()) {
      Intrinsic intrinsic = Intrinsics.of(function);
      if (intrinsic != null && function.hasUses() && (all || intrinsic.isLanewise())) {
        expandCalls(function, intrinsic);
      }
    }
  }

  private void expandCalls(Function function, Intrinsic intrinsic) {
    for (Instruction call : isExpanded(function, intrinsic) ? function.users() : List.<Instruction>of()) {
      replace(intrinsic, call, null);
    }
    if (!function.hasUses()) {
      unit.module().remove(function);
    }
  }

  /** Whether calls may need expanding. The table's op comes first, unless it lacks overloads that we can supply. */
  private boolean isExpanded(Function function, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case UADD_WITH_OVERFLOW, DX_LEGACYF16TOF32, DX_LEGACYF32TOF16, FMA, DX_ISINF, DX_ISNAN -> true;
      default -> !function.arguments().isEmpty() && unit.mappingOf(function) == null;
    };
  }

  /** Expands a call, if it is one that {@link #expandLanewise} left, from lanes that are at hand. */
  public boolean expandAcrossLanes(Instruction call, LaneSource lanes) {
    return call.calledFunction() instanceof Function callee && Intrinsics.of(callee) instanceof Intrinsic intrinsic
        && !intrinsic.isLanewise() && isExpanded(callee, intrinsic) && replace(intrinsic, call, lanes);
  }

  private boolean replace(Intrinsic intrinsic, Instruction call, @Nullable LaneSource lanes) {
    if (Math.max(Shorthand.width(call), Shorthand.width(call.operand(0))) > Long.SIZE) {
      throw unit.error(call, intrinsic + " is not supported on integers of more than 64 bits");
    }
    emit.startAt(call, lanes);
    Value result = hasOp(intrinsic, call) ? null : expand(intrinsic, call);
    if (result != null) {
      call.replaceAllUsesWith(result);
      call.erase();
    }
    return result != null;
  }

  private Value fitting(Instruction call, @Nullable Value expansion) {
    if (expansion == null) {
      throw unit.error(call, "the types and constants of this call of " + Intrinsics.calledBy(call)
          + " do not fit each other");
    }
    return expansion;
  }

  /** Whether this overload is left for op lowering. */
  private boolean hasOp(Intrinsic intrinsic, Instruction call) {
    Value first = call.operand(0);
    return switch (intrinsic) {
      case UADD_WITH_OVERFLOW, DX_LEGACYF16TOF32, DX_LEGACYF32TOF16 -> Shorthand.width(first) == Integer.SIZE;
      // Only doubles have a fused op. Other types may do without fusing only if the call allows approximation.
      case FMA -> Shorthand.width(first) == Long.SIZE || !call.hasFlags(Flags.AFN);
      case IS_FPCLASS -> classes.hasOp(first, constant(call, 1));
      case DX_ISINF, DX_ISNAN -> classes.hasOp(first, FloatClasses.NAN);
      default -> false;
    };
  }

  private static int constant(Instruction call, int index) {
    return ((ConstantInt) call.operand(index)).intValue();
  }

  /** The expansion, or null for an intrinsic that other passes lower. */
  private @Nullable Value expand(Intrinsic intrinsic, Instruction call) {
    Type type = call.type();
    Value a = call.operand(0);
    Value b = call.operand(Math.min(1, call.argumentCount() - 1));
    Value c = call.operand(Math.min(2, call.argumentCount() - 1));
    return switch (intrinsic) {
      case ABS -> integers.abs(a);
      case BSWAP -> fitting(call, Shorthand.width(a) % Short.SIZE == 0 ? bits.swapBytes(a) : null);
      case CTLZ -> bits.countZeros(a, true);
      case CTTZ -> bits.countZeros(a, false);
      case FSHL -> bits.funnelShift(a, b, c, true);
      case FSHR -> bits.funnelShift(a, b, c, false);
      case SCMP -> integers.order(Predicate.SLT, a, b, type);
      case UCMP -> integers.order(Predicate.ULT, a, b, type);

      case SADD_WITH_OVERFLOW -> integers.withOverflow(Opcode.ADD, true, a, b, type);
      case UADD_WITH_OVERFLOW -> integers.withOverflow(Opcode.ADD, false, a, b, type);
      case SSUB_WITH_OVERFLOW -> integers.withOverflow(Opcode.SUB, true, a, b, type);
      case USUB_WITH_OVERFLOW -> integers.withOverflow(Opcode.SUB, false, a, b, type);
      case SMUL_WITH_OVERFLOW -> integers.withOverflow(Opcode.MUL, true, a, b, type);
      case UMUL_WITH_OVERFLOW -> integers.withOverflow(Opcode.MUL, false, a, b, type);
      case SADD_SAT -> integers.saturate(Opcode.ADD, true, a, b);
      case UADD_SAT -> integers.saturate(Opcode.ADD, false, a, b);
      case SSUB_SAT -> integers.saturate(Opcode.SUB, true, a, b);
      case USUB_SAT -> integers.saturate(Opcode.SUB, false, a, b);
      case SSHL_SAT -> integers.saturate(Opcode.SHL, true, a, b);
      case USHL_SAT -> integers.saturate(Opcode.SHL, false, a, b);
      case FPTOSI_SAT -> integers.convertSaturating(a, true, type);
      case FPTOUI_SAT -> integers.convertSaturating(a, false, type);

      case ATAN2 -> math.atan2(a, b);
      case EXP -> math.exponential(a, 1 / LN_2);
      case EXP10 -> math.exponential(a, 1 / LOG10_2);
      case LOG -> math.logarithm(a, LN_2);
      case LOG10 -> math.logarithm(a, (float) LN_2 / (float) Math.log(10));
      case POW -> math.power(a, b);
      case POWI -> math.integerPower(a, b);
      case LDEXP -> math.scale(a, b);
      case SINCOS -> emit.builder.aggregate(type, emit.call(Intrinsic.SIN, a), emit.call(Intrinsic.COS, a));
      case FMA -> emit.call(Intrinsic.FMULADD, a, b, c);
      case CANONICALIZE -> emit.op(Opcode.FMUL, a, Shorthand.real(a, 1));
      case COPYSIGN -> floats.copySign(a, b);
      case IS_FPCLASS -> classes.test(a, constant(call, 1));
      case MINIMUM -> floats.extreme(a, b, false, false);
      case MAXIMUM -> floats.extreme(a, b, true, false);
      case MINIMUMNUM -> floats.extreme(a, b, false, true);
      case MAXIMUMNUM -> floats.extreme(a, b, true, true);
      case RINT, NEARBYINT -> emit.call(Intrinsic.ROUNDEVEN, a);
      case ROUND -> math.round(a);
      case LRINT, LLRINT -> emit.cast(Opcode.FPTOSI, emit.call(Intrinsic.ROUNDEVEN, a), type.scalar());
      case LROUND, LLROUND -> emit.cast(Opcode.FPTOSI, math.round(a), type.scalar());

      case DX_DEGREES -> emit.op(Opcode.FMUL, a, Shorthand.real(a, 180 / Math.PI));
      case DX_RADIANS -> emit.op(Opcode.FMUL, a, Shorthand.real(a, Math.PI / 180));
      case DX_LERP -> math.lerp(a, b, c);
      case DX_STEP -> emit.select(emit.is(Predicate.F_OLT, b, a), Shorthand.real(a, 0), Shorthand.real(a, 1));
      case DX_SIGN -> integers.order(a.type().scalar() instanceof FloatType ? Predicate.F_OLT : Predicate.SLT, a,
          Constants.zero(a.type()), type);
      case DX_NCLAMP -> emit.call(Intrinsic.MINNUM, emit.call(Intrinsic.MAXNUM, a, b), c);
      case DX_SCLAMP -> emit.call(Intrinsic.SMIN, emit.call(Intrinsic.SMAX, a, b), c);
      case DX_UCLAMP -> emit.call(Intrinsic.UMIN, emit.call(Intrinsic.UMAX, a, b), c);
      case DX_ISINF -> classes.test(a, FloatClasses.INFINITE);
      case DX_ISNAN -> classes.test(a, FloatClasses.NAN);
      case DX_LEGACYF16TOF32 -> emit.callFor(type, intrinsic, emit.resize(a, Integer.SIZE, false));
      case DX_LEGACYF32TOF16 -> emit.callFor(type, intrinsic,
          emit.cast(Shorthand.width(a) < Float.SIZE ? Opcode.FPEXT : Opcode.FPTRUNC, a, Types.FLOAT));

      case DX_ALL -> vectors.quantify(a, Opcode.AND);
      case DX_ANY -> vectors.quantify(a, Opcode.OR);
      case DX_CROSS -> vectors.cross(a, b, call.name());
      case DX_NORMALIZE -> vectors.normalize(a);
      case DX_FDOT -> vectors.floatDot(a, b);
      case DX_SDOT -> vectors.dotByMads(a, b, Opcode.MUL, Intrinsic.DX_IMAD);
      case DX_UDOT -> vectors.dotByMads(a, b, Opcode.MUL, Intrinsic.DX_UMAD);

      case VECTOR_REDUCE_ADD -> vectors.reduce(a, Opcode.ADD);
      case VECTOR_REDUCE_MUL -> vectors.reduce(a, Opcode.MUL);
      case VECTOR_REDUCE_AND -> vectors.reduce(a, Opcode.AND);
      case VECTOR_REDUCE_OR -> vectors.reduce(a, Opcode.OR);
      case VECTOR_REDUCE_XOR -> vectors.reduce(a, Opcode.XOR);
      case VECTOR_REDUCE_SMAX -> vectors.reduce(a, Intrinsic.SMAX);
      case VECTOR_REDUCE_SMIN -> vectors.reduce(a, Intrinsic.SMIN);
      case VECTOR_REDUCE_UMAX -> vectors.reduce(a, Intrinsic.UMAX);
      case VECTOR_REDUCE_UMIN -> vectors.reduce(a, Intrinsic.UMIN);
      case VECTOR_REDUCE_FADD -> vectors.accumulate(a, b, Opcode.FADD);
      case VECTOR_REDUCE_FMUL -> vectors.accumulate(a, b, Opcode.FMUL);
      case VECTOR_REDUCE_FMAX -> vectors.reduce(a, Intrinsic.MAXNUM);
      case VECTOR_REDUCE_FMIN -> vectors.reduce(a, Intrinsic.MINNUM);
      case VECTOR_REDUCE_FMAXIMUM -> vectors.reduce(a, (left, right) -> floats.extreme(left, right, true, false));
      case VECTOR_REDUCE_FMINIMUM -> vectors.reduce(a, (left, right) -> floats.extreme(left, right, false, false));
      case MATRIX_TRANSPOSE -> fitting(call, vectors.transpose(a, constant(call, 1), constant(call, 2)));
      case MATRIX_MULTIPLY ->
          fitting(call, vectors.multiply(a, b, constant(call, 2), constant(call, 3), constant(call, 4), type));
      default -> null;
    };
  }
}
