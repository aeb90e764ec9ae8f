package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls ops at a builder's insertion point and declares their functions, in the dialect of the builder's module. A
 * call that the specification does not allow throws {@link OpMisuseException} and leaves the module as it was.
 */
public final class OpEmitter {
  private final IrBuilder builder;
  private final OpTable table;
  private final OpTarget target;
  private final boolean strict;
  private final Map<Integer, List<Callee>> callees = new HashMap<>();

  /** An overload of an op that has passed the checks against the target. */
  private record Callee(Overload overload, String name, ConstantInt opcode, AttributeList attributes, CallSite site) {}

  /** An emitter for one target. */
  public OpEmitter(IrBuilder builder, OpTable table, OpTarget target) {
    this(builder, table, target, true);
  }

  /**
   * An emitter that checks only the arguments' types, for calls that may yet be removed or get constant operands. The
   * validator finds what is wrong with those that stay.
   */
  public static OpEmitter lenient(IrBuilder builder, OpTable table, OpTarget target) {
    return new OpEmitter(builder, table, target, false);
  }

  private OpEmitter(IrBuilder builder, OpTable table, OpTarget target, boolean strict) {
    this.strict = strict;
    this.builder = builder;
    this.table = table;
    this.target = target;
  }

  /** The builder that places the calls. */
  public IrBuilder builder() {
    return builder;
  }

  /** The target that calls are checked against. */
  public OpTarget target() {
    return target;
  }

  /** This table's entry for a built-in op. */
  public Op op(DxilOp builtIn) {
    Op op = table.byOpcode(builtIn.opcode());
    if (op == null) {
      throw new OpMisuseException("the specification lacks " + builtIn.op().name() + ", opcode "
          + builtIn.op().unsignedOpcode());
    }
    return op;
  }

  /** Calls an op whose arguments, given without the opcode, tell the overload, or that has at most one. */
  public Instruction call(DxilOp op, Value... arguments) {
    return call(op(op), arguments);
  }

  /** Calls an overload of an op. The arguments leave out the opcode. */
  public Instruction call(DxilOp op, Overload overload, Value... arguments) {
    return call(op(op), overload, arguments);
  }

  /** As {@link #call(DxilOp, Value...)}, for any op of the table. */
  public Instruction call(Op op, Value... arguments) {
    checkCount(op, arguments);
    Overload overload = Overload.ofArguments(op, null, arguments);
    if (overload == null) {
      throw new OpMisuseException("the arguments of " + op.name() + " do not tell its overload");
    }
    return call(op, overload, arguments);
  }

  /** As {@link #call(DxilOp, Overload, Value...)}, for any op of the table. */
  public Instruction call(Op op, Overload overload, Value... arguments) {
    Callee callee = callee(op, overload);
    FunctionType type = callee.site().type();
    checkCount(op, arguments);
    for (int i = 0; i < arguments.length; i++) {
      checkArgument(op, op.operands().get(i), type.parameters().get(i + 1), arguments[i]);
    }
    Function function = builder.module().declare(callee.name(), type, callee.attributes());
    if (!function.valueType().equals(type)) {
      throw new OpMisuseException(op.name() + " needs @" + callee.name() + " to have the type " + type
          + ", but the module declares it as " + function.valueType());
    }
    return builder.call(function, callee.site(), callee.opcode(), arguments);
  }

  /** The type of an op's function, with the opcode first: the way to get at structs such as the handle's. */
  public FunctionType functionType(DxilOp op, Overload overload) {
    return callee(op(op), overload).site().type();
  }

  private Callee callee(Op op, Overload overload) {
    List<Callee> known = callees.get(op.opcode());
    if (known == null) {
      known = new ArrayList<>(2);
      callees.put(op.opcode(), known);
    }
    for (int i = 0; i < known.size(); i++) {
      if (known.get(i).overload().equals(overload)) {
        return known.get(i);
      }
    }
    if (strict || overload.dimensions() != op.dimensions()) {
      refuse(OpRules.problem(op, overload, target));
    }
    IrModule module = builder.module();
    boolean modern = !module.hasTypedPointers();
    Set<OpAttribute> attributes = op.attributesIn(nearestVersion(op));
    FunctionType type = OpFunctions.type(op, overload, !modern, target.nativeLowPrecision());
    String name = OpFunctions.name(op, overload);
    // Sharing one type between the ops of a function makes comparing it at each call immediate.
    Function declared = module.function(name);
    if (declared != null && declared.valueType().equals(type)) {
      type = declared.valueType();
    }
    CallSite site = new CallSite(type, modern ? OpFunctions.modernCallAttributes(attributes) : AttributeList.EMPTY, 0);
    Callee callee = new Callee(overload, name, Constants.i32(op.opcode()),
        OpFunctions.attributes(attributes, modern), site);
    known.add(callee);
    return callee;
  }

  /** An op has its attributes only in the versions that have it. */
  private DxilVersion nearestVersion(Op op) {
    if (!op.isAvailableIn(target.version())) {
      for (DxilVersion version : op.milestones()) {
        if (op.isAvailableIn(version)) {
          return version;
        }
      }
    }
    return target.version();
  }

  private static void checkCount(Op op, Value[] arguments) {
    if (arguments.length != op.operands().size()) {
      refuse(op.name() + " takes " + op.operands().size() + " operands, not " + arguments.length);
    }
  }

  private void checkArgument(Op op, Operand operand, Type expected, Value argument) {
    if (!argument.type().equals(expected)) {
      refuse(OpRules.subject(op, operand) + " must have the type " + expected + ", not " + argument.type());
    }
    if (strict) {
      refuse(OpRules.valueProblem(op, operand, argument));
    }
  }

  private static void refuse(@Nullable String problem) {
    if (problem != null) {
      throw new OpMisuseException(problem);
    }
  }
}
