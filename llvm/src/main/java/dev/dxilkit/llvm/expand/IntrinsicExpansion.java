package dev.dxilkit.llvm.expand;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Unit;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The pass that LLVM calls {@code dxil-intrinsic-expansion}, but for buffer accesses. */
public final class IntrinsicExpansion {
  private static final double LN_2 = 0.6931471805599453;
  private static final double LOG10_2 = 0.3010299956639812;

  private final Unit unit;
  private final Emitter emit;
  private final BitExpansions bits;
  private final IntegerExpansions integers;
  private final FloatClasses classes;
  private final MathExpansions math;
  private final VectorExpansions vectors;
  private final IdentityHashMap<Function, Intrinsic> acrossLanes = new IdentityHashMap<>();

  /** A pass for one unit. */
  public IntrinsicExpansion(Unit unit) {
    this.unit = unit;
    this.emit = new Emitter(unit.builder());
    this.bits = new BitExpansions(emit);
    this.integers = new IntegerExpansions(emit);
    this.classes = new FloatClasses(emit, unit.target().hasModel(9));
    this.math = new MathExpansions(emit);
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
      Intrinsic intrinsic = function.hasUses() ? Intrinsic.named(IntrinsicNames.base(function)) : null;
      if (intrinsic != null && (all || intrinsic.isLanewise())) {
        expandCalls(function, intrinsic);
      } else if (intrinsic != null) {
        acrossLanes.put(function, intrinsic);
      }
    }
  }

  private void expandCalls(Function function, Intrinsic intrinsic) {
    for (Instruction call : function.users()) {
      if (call.isLinked() && function.equals(call.calledFunction())) {
        replace(intrinsic, call, null);
      }
    }
    if (!function.hasUses()) {
      unit.module().remove(function);
    }
  }

  /** Expands a call, if it is one that {@link #expandLanewise} left, from lanes that are at hand. */
  public boolean expandAcrossLanes(Instruction call, LaneSource lanes) {
    Intrinsic intrinsic = acrossLanes.get(call.calledFunction());
    if (intrinsic != null) {
      replace(intrinsic, call, lanes);
    }
    return intrinsic != null;
  }

  private void replace(Intrinsic intrinsic, Instruction call, @Nullable LaneSource lanes) {
    if (!intrinsic.accepts(call)) {
      throw invalid(intrinsic, call);
    }
    if (Math.max(Emitter.width(call), Emitter.width(call.operand(0))) > Long.SIZE) {
      throw unit.error(call, intrinsic + " is not supported on integers of more than 64 bits");
    }
    if (hasOp(intrinsic, call)) {
      return;
    }
    emit.startAt(call, lanes);
    Value result = expand(intrinsic, call);
    if (result == null) {
      throw invalid(intrinsic, call);
    }
    call.replaceAllUsesWith(result);
    call.erase();
  }

  private DiagnosticException invalid(Intrinsic intrinsic, Instruction call) {
    return unit.error(call, "invalid signature or constant argument for " + intrinsic + ": " + call.callSite().type());
  }

  /** Whether this overload is left for op lowering. */
  private boolean hasOp(Intrinsic intrinsic, Instruction call) {
    Value first = call.operand(0);
    return switch (intrinsic) {
      case CTPOP -> true;
      case UADD_WITH_OVERFLOW, DX_LEGACYF16TOF32 -> Emitter.width(first) == Integer.SIZE;
      // Only doubles have a fused op. Other types may do without fusing only if the call allows approximation.
      case FMA -> Emitter.width(first) == Long.SIZE || !call.hasFlags(Flags.AFN);
      case IS_FPCLASS -> classes.hasOp(first, constant(call, 1));
      case DX_ISINF, DX_ISNAN -> classes.hasOp(first, FloatClasses.NAN);
      default -> false;
    };
  }

  private static int constant(Instruction call, int index) {
    return ((ConstantInt) call.operand(index)).intValue();
  }

  /** The expansion, or null if the call's types or constants do not fit each other. */
  private @Nullable Value expand(Intrinsic intrinsic, Instruction call) {
    Type type = call.type();
    Value a = call.operand(0);
    Value b = call.operand(Math.min(1, call.argumentCount() - 1));
    Value c = call.operand(Math.min(2, call.argumentCount() - 1));
    return switch (intrinsic) {
      case CTPOP -> throw new IllegalStateException(intrinsic + " always has an op");
      case ABS -> integers.abs(a);
      case BSWAP -> Emitter.width(a) % Short.SIZE == 0 ? bits.swapBytes(a) : null;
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
      case SINCOS -> emit.builder.aggregate(type, emit.call("llvm.sin", a), emit.call("llvm.cos", a));
      case FMA -> emit.call("llvm.fmuladd", a, b, c);
      case CANONICALIZE -> emit.op(Opcode.FMUL, a, Emitter.real(a, 1));
      case COPYSIGN -> classes.copySign(a, b);
      case IS_FPCLASS -> classes.test(a, constant(call, 1));
      case MINIMUM -> classes.extreme(a, b, false, false);
      case MAXIMUM -> classes.extreme(a, b, true, false);
      case MINIMUMNUM -> classes.extreme(a, b, false, true);
      case MAXIMUMNUM -> classes.extreme(a, b, true, true);
      case RINT, NEARBYINT -> emit.call("llvm.roundeven", a);
      case ROUND -> math.round(a);
      case LRINT, LLRINT -> emit.cast(Opcode.FPTOSI, emit.call("llvm.roundeven", a), type.scalar());
      case LROUND, LLROUND -> emit.cast(Opcode.FPTOSI, math.round(a), type.scalar());

      case DX_DEGREES -> emit.op(Opcode.FMUL, a, Emitter.real(a, 180 / Math.PI));
      case DX_RADIANS -> emit.op(Opcode.FMUL, a, Emitter.real(a, Math.PI / 180));
      case DX_LERP -> math.lerp(a, b, c);
      case DX_STEP -> emit.select(emit.is(Predicate.F_OLT, b, a), Emitter.real(a, 0), Emitter.real(a, 1));
      case DX_SIGN -> integers.order(a.type().scalar() instanceof FloatType ? Predicate.F_OLT : Predicate.SLT, a,
          Constants.zero(a.type()), type);
      case DX_NCLAMP -> emit.call("llvm.minnum", emit.call("llvm.maxnum", a, b), c);
      case DX_SCLAMP -> emit.call("llvm.smin", emit.call("llvm.smax", a, b), c);
      case DX_UCLAMP -> emit.call("llvm.umin", emit.call("llvm.umax", a, b), c);
      case DX_ISINF -> classes.test(a, FloatClasses.INFINITE);
      case DX_ISNAN -> classes.test(a, FloatClasses.NAN);
      case DX_LEGACYF16TOF32 -> emit.callFor(type, intrinsic.toString(), emit.resize(a, Integer.SIZE, false));

      case DX_ALL -> vectors.quantify(a, Opcode.AND);
      case DX_ANY -> vectors.quantify(a, Opcode.OR);
      case DX_CROSS -> vectors.cross(a, b, call.name());
      case DX_NORMALIZE -> vectors.normalize(a);
      case DX_FDOT -> vectors.floatDot(a, b);
      case DX_SDOT -> vectors.dotByMads(a, b, Opcode.MUL, "llvm.dx.imad");
      case DX_UDOT -> vectors.dotByMads(a, b, Opcode.MUL, "llvm.dx.umad");

      case VECTOR_REDUCE_ADD -> vectors.reduce(a, Opcode.ADD);
      case VECTOR_REDUCE_MUL -> vectors.reduce(a, Opcode.MUL);
      case VECTOR_REDUCE_AND -> vectors.reduce(a, Opcode.AND);
      case VECTOR_REDUCE_OR -> vectors.reduce(a, Opcode.OR);
      case VECTOR_REDUCE_XOR -> vectors.reduce(a, Opcode.XOR);
      case VECTOR_REDUCE_SMAX -> vectors.reduce(a, "llvm.smax");
      case VECTOR_REDUCE_SMIN -> vectors.reduce(a, "llvm.smin");
      case VECTOR_REDUCE_UMAX -> vectors.reduce(a, "llvm.umax");
      case VECTOR_REDUCE_UMIN -> vectors.reduce(a, "llvm.umin");
      case VECTOR_REDUCE_FADD -> vectors.accumulate(a, b, Opcode.FADD);
      case VECTOR_REDUCE_FMUL -> vectors.accumulate(a, b, Opcode.FMUL);
      case VECTOR_REDUCE_FMAX -> vectors.reduce(a, "llvm.maxnum");
      case VECTOR_REDUCE_FMIN -> vectors.reduce(a, "llvm.minnum");
      case VECTOR_REDUCE_FMAXIMUM -> vectors.reduce(a, (left, right) -> classes.extreme(left, right, true, false));
      case VECTOR_REDUCE_FMINIMUM -> vectors.reduce(a, (left, right) -> classes.extreme(left, right, false, false));
      case MATRIX_TRANSPOSE -> vectors.transpose(a, constant(call, 1), constant(call, 2));
      case MATRIX_MULTIPLY -> vectors.multiply(a, b, constant(call, 2), constant(call, 3), constant(call, 4), type);
    };
  }
}
