package dev.dxilkit.llvm.lower;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.dxil.op.OpTarget;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.entry.EntryPoints;
import dev.dxilkit.llvm.expand.FloatClasses;
import dev.dxilkit.llvm.unit.IntrinsicNames;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Target;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pass that LLVM calls {@code dxil-op-lower}, but for resources. All that it knows of an op comes from the table,
 * except for the two intrinsics that no row can describe: {@code llvm.ctpop} and {@code llvm.is.fpclass}.
 */
public final class OpLowering {
  private final Unit unit;
  private final IrBuilder builder;
  private final Operands operands;
  private final Map<Stage, OpEmitter> emitters = new EnumMap<>(Stage.class);
  private final IdentityHashMap<Function, Optional<Plan>> plainPlans = new IdentityHashMap<>();

  /** The row of the table for an intrinsic's function, and the overload that calls of one type ask for. */
  private record Plan(OpTable.Mapping mapping, FunctionType type, Overload overload) {}

  /** A pass for one unit. */
  public OpLowering(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
    this.operands = new Operands(builder);
  }

  /** Lowers every intrinsic that has an op. Throws with one error for each intrinsic that is used wrongly. */
  public void lowerAll() {
    List<Diagnostic> errors = new ArrayList<>();
    for (Function function : unit.module().functions()) {
      if (function.hasUses()) {
        lowerCalls(function, errors);
      }
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  /**
   * Lowers a call ahead of {@link #lowerAll} if its op takes it as it is, and gives the result; or else the call, which
   * other passes may yet change or find dead.
   */
  public Instruction lowerIfPlain(Instruction call) {
    Function callee = call.calledFunction();
    if (callee == null) {
      return call;
    }
    Optional<Plan> known = plainPlans.get(callee);
    if (known == null) {
      known = Optional.ofNullable(plainPlan(call, callee));
      plainPlans.put(callee, known);
    }
    Plan plan = known.orElse(null);
    if (plan == null || !plan.type().equals(call.callSite().type())) {
      return call;
    }
    builder.before(call);
    try {
      Instruction result = emitter(call).call(plan.mapping().op(), plan.overload(), operands.of(call, plan.mapping()));
      call.replaceWith(result);
      return result;
    } catch (OpMisuseException e) {
      // It is reported later, if the call is still there.
      plainPlans.put(callee, Optional.empty());
      return call;
    }
  }

  /** Only floating-point arithmetic is plain: it has no operands that must be constants, and no widths to change. */
  private @Nullable Plan plainPlan(Instruction call, Function callee) {
    FunctionType type = call.callSite().type();
    OpTable.Mapping mapping = unit.mappingOf(callee);
    if (mapping == null || mapping.lowering().arity() != call.argumentCount() || !Operands.areArguments(mapping)
        || !Types.parts(type).stream().allMatch(FloatType.class::isInstance)) {
      return null;
    }
    Overload overload = Overload.ofArguments(mapping.op(), type.result(), operands.of(call, mapping));
    return overload != null && OpFunctions.type(mapping.op(), overload, false, true).result().equals(type.result())
        ? new Plan(mapping, type, overload)
        : null;
  }

  /** Refuses, by name, each intrinsic that is still called. */
  public void refuseRest() {
    List<Diagnostic> errors = new ArrayList<>();
    for (Function function : unit.module().functions()) {
      Use use = function.firstUse();
      if (function.isIntrinsic() && function.isDeclaration() && use != null) {
        errors.add(Diagnostic.error(unit.module().place(use.user().offset()),
            nameOf(function) + " is not supported: " + whyNot(function)));
      }
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  private static String nameOf(Function intrinsic) {
    return ByteStrings.decode(IntrinsicNames.base(intrinsic));
  }

  private static String whyNot(Function function) {
    if (Intrinsics.of(function) == Intrinsic.DX_LOAD_INPUT || Intrinsics.of(function) == Intrinsic.DX_STORE_OUTPUT) {
      return "clang's IR does not describe the signature element that it refers to";
    }
    return function.name().startsWith("llvm.spv.")
        ? "it is for SPIR-V; give clang a DXIL target"
        : "no op of the specification lowers from it, and it has no expansion";
  }

  private void lowerCalls(Function function, List<Diagnostic> errors) {
    OpTable.Mapping mapping = unit.mappingOf(function);
    Intrinsic intrinsic = Intrinsics.of(function);
    if (mapping == null && intrinsic != Intrinsic.CTPOP && intrinsic != Intrinsic.IS_FPCLASS) {
      return;
    }
    for (Instruction call : function.users()) {
      builder.before(call);
      try {
        if (mapping != null) {
          lowerByTable(call, mapping);
        } else if (intrinsic == Intrinsic.CTPOP) {
          lowerBitCount(call);
        } else {
          lowerClassTest(call);
        }
      } catch (OpMisuseException e) {
        errors.add(Diagnostic.error(unit.module().place(call.offset()), "cannot lower " + nameOf(function)
            + " in function '" + ByteStrings.decode(call.function().name()) + "': " + e.getMessage()));
        return;
      }
    }
    if (!function.hasUses()) {
      unit.module().remove(function);
    }
  }

  /** The emitter for the stage in which a call runs. In a library, each entry point has its own. */
  private OpEmitter emitter(Instruction call) {
    Stage stage = unit.target().stage();
    if (stage == null) {
      throw new OpMisuseException("the target triple names no shader stage, as '" + Target.EXAMPLE + "' does");
    }
    if (stage == Stage.LIBRARY) {
      stage = Objects.requireNonNullElse(EntryPoints.stageOf(call.function()), stage);
    }
    OpEmitter emitter = emitters.get(stage);
    if (emitter == null) {
      OpTarget target = new OpTarget(unit.target().version(), stage, unit.hasNative16Bit());
      emitter = new OpEmitter(builder, unit.table(), target);
      emitters.put(stage, emitter);
    }
    return emitter;
  }

  private void lowerByTable(Instruction call, OpTable.Mapping mapping) {
    Op op = mapping.op();
    int arity = mapping.lowering().arity();
    if (call.argumentCount() != arity) {
      throw new OpMisuseException("its signature has " + arity + " parameters, not " + call.argumentCount());
    }
    List<Integer> members = mapping.lowering().members();
    Value[] arguments = operands.of(call, mapping);
    Overload overload = Overload.ofArguments(op, members.isEmpty() ? call.type() : Types.struct(call.type().scalar()),
        arguments);
    if (overload == null) {
      throw new OpMisuseException("its signature does not tell which overload of " + op.name() + " is meant");
    }
    Operands.typeUndefined(op, overload, arguments);
    Instruction result;
    try {
      result = emitter(call).call(op, overload, arguments);
    } catch (OpMisuseException e) {
      // A call that would be wrong on any target is told so, not that this target lacks the op.
      String problem = op.dimensions() == 0 ? typeProblem(op, overload, arguments) : null;
      throw problem == null ? e : new OpMisuseException(problem);
    }
    if (members.isEmpty()) {
      replace(call, op, result);
    } else {
      Results.pick(builder, call, result, members);
    }
  }

  private static @Nullable String typeProblem(Op op, Overload overload, Value[] arguments) {
    List<Type> parameters = OpFunctions.type(op, overload, false, true).parameters();
    for (int i = 0; i < arguments.length; i++) {
      if (!arguments[i].type().equals(parameters.get(i + 1))) {
        return "its signature is wrong: " + op.name() + " takes " + parameters.get(i + 1) + " for '"
            + op.operands().get(i).name() + "', not " + arguments[i].type();
      }
    }
    return null;
  }

  private void replace(Instruction call, Op op, Instruction result) {
    if (result.type().equals(call.type())) {
      call.replaceWith(result);
    } else if (Results.haveSameMembers(call.type(), result.type())) {
      Results.convert(builder, call, result);
    } else {
      throw new OpMisuseException(op.name() + " has the result type " + result.type() + ", not " + call.type());
    }
  }

  /** The op counts into an i32, whatever the operand's width. */
  private void lowerBitCount(Instruction call) {
    Instruction count = emitter(call).call(DxilOp.COUNTBITS, call.operand(0));
    for (Instruction user : call.users()) {
      boolean resizes = user.opcode() == Opcode.ZEXT || user.opcode() == Opcode.SEXT || user.opcode() == Opcode.TRUNC;
      if (resizes && user.type().equals(count.type())) {
        user.replaceWith(count);
      }
    }
    call.replaceWith(call.hasUses() ? builder.resize(count, call.type(), false) : count);
  }

  private void lowerClassTest(Instruction call) {
    DxilOp op = switch (((ConstantInt) call.operand(1)).intValue()) {
      case FloatClasses.NAN -> DxilOp.IS_NAN;
      case FloatClasses.INFINITE -> DxilOp.IS_INF;
      case FloatClasses.FINITE -> DxilOp.IS_FINITE;
      case FloatClasses.NORMAL -> DxilOp.IS_NORMAL;
      default -> throw new OpMisuseException("no op tests these classes; run dxil-intrinsic-expansion first");
    };
    replace(call, emitter(call).op(op), emitter(call).call(op, call.operand(0)));
  }
}
