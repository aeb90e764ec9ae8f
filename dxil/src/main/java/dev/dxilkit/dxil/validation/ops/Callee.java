package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.op.OpRules;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.MetadataLimits;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the op table says about calling one function with one opcode. It is worked out once, for all such calls. */
final class Callee {
  private record Fault(Rule rule, boolean isError, String message) {}

  final Op op;
  /** The op whose own rules apply, or null. */
  final @Nullable DxilOp builtIn;
  /** The mask of the stages that have the op in some shader model. */
  final int stages;
  final boolean takesHandles;
  final boolean limitsValues;
  /** Whether the result is a struct that ends with the status of an access. */
  final boolean hasStatus;
  /** Another opcode that the function is called with. */
  final @Nullable Callee next;
  private final List<Fault> faults = new ArrayList<>(0);
  private boolean usable = true;
  /** How many fields the op gives, where the module declares its result with more; otherwise -1. */
  private long realFields = -1;

  Callee(ValidatedModule validated, Function function, Op op, @Nullable Callee next) {
    this.op = op;
    this.next = next;
    DxilOp known = DxilOp.ofOpcode(op.opcode());
    builtIn = known != null && known.op().operands().size() == op.operands().size() ? known : null;
    int mask = 0;
    for (Stage stage : op.stages()) {
      mask |= 1 << stage.kind();
    }
    // CreateHandle has a rule of its own for where it may appear.
    stages = builtIn == DxilOp.CREATE_HANDLE ? FunctionFacts.ALL_STAGES : mask;
    boolean handles = false;
    for (Type parameter : function.valueType().parameters()) {
      handles |= parameter instanceof StructType;
    }
    takesHandles = handles && builtIn != DxilOp.ANNOTATE_HANDLE && builtIn != DxilOp.ANNOTATE_NODE_HANDLE
        && builtIn != DxilOp.ANNOTATE_NODE_RECORD_HANDLE && builtIn != DxilOp.CREATE_HANDLE_FOR_LIB;
    boolean limits = false;
    for (Operand operand : op.operands()) {
      limits |= operand.constant() || operand.enumeration() != null || operand.max() != null;
    }
    limitsValues = limits;
    hasStatus =
        function.valueType().result() instanceof StructType result && result.name().startsWith("dx.types.ResRet.");
    Overload overload = Overload.ofFunction(op, function.valueType());
    checkFunction(validated, function, overload);
    if (usable && overload != null) {
      checkVersion(validated, overload);
    }
  }

  /** Reports the faults at a call, and tells whether its operands are fit for the op's own rules. */
  boolean reportAt(ValidatedModule validated, Instruction call) {
    for (int i = 0; i < faults.size(); i++) {
      Fault fault = faults.get(i);
      if (fault.isError) {
        validated.report(fault.rule, call, fault.message);
      } else {
        validated.at(call).warning(fault.rule, fault.message);
      }
    }
    for (Use use = realFields < 0 ? null : call.firstUse(); use != null; use = use.next()) {
      if (use.user().opcode() == Opcode.EXTRACTVALUE && use.user().indices()[0] >= realFields) {
        validated.report(Rule.INSTR_DXIL_STRUCT_USER_OUT_OF_BOUND, use.user(), "the result of " + op.name() + " has "
            + Phrases.count(realFields, "field") + ", so there is no field " + use.user().indices()[0]);
      }
    }
    return usable;
  }

  private void checkFunction(ValidatedModule validated, Function function, @Nullable Overload overload) {
    String family = op.opClass().functionName();
    boolean allowed = overload != null && OpRules.allows(op.overloads(), overload);
    String expected = overload != null && allowed ? OpFunctions.name(op, overload) : family;
    boolean inFamily = function.name().equals(family) || function.name().startsWith(family + ".");
    // Linking renames structs, so dxv itself renames the functions that are overloaded on them.
    boolean mayBeStale = overload != null && allowed && isOnStruct(overload);
    if (!mayBeStale && (allowed ? !function.name().equals(expected) : !inFamily)) {
      refuse(Rule.INSTR_ILLEGAL_DXIL_OP_FUNCTION, "opcode " + op.unsignedOpcode() + " is " + op.name()
          + ", which is called through @" + ByteStrings.decode(expected) + ", not " + Phrases.name(function));
    }
    if (overload == null || !allowed) {
      refuse(Rule.INSTR_OLOAD,
          op.name() + " has no overload for " + (overload == null ? function.valueType() : overload)
              + "; it takes " + OverloadSet.describe(op.overloads()));
    } else if (inFamily || mayBeStale) {
      FunctionType type = OpFunctions.type(op, overload, true, !validated.hasMinimumPrecision());
      if (!type.equals(function.valueType())) {
        refuse(Rule.INSTR_CALL_OLOAD,
            Phrases.name(function) + " is declared as " + function.valueType() + ", but must be " + type);
      } else if (function.valueType().result().memberCount() > type.result().memberCount()) {
        realFields = type.result().memberCount();
      }
    }
  }

  private static boolean isOnStruct(Overload overload) {
    for (int i = 0; i < overload.dimensions(); i++) {
      if (StorageRules.withoutPointer(overload.type(i)) instanceof StructType) {
        return true;
      }
    }
    return false;
  }

  private void checkVersion(ValidatedModule validated, Overload overload) {
    ShaderModel model = validated.metadata().model();
    DxilVersion version = model.dxilVersion();
    if (op.isExperimental() && (model.major() != 6 || model.minor() != MetadataLimits.PREVIEW_MINOR)) {
      refuse(Rule.INSTR_EXP_DXIL_OPCODE_REQUIRES_EXP_SM,
          op.name() + " is experimental, so it needs the preview shader model 6." + MetadataLimits.PREVIEW_MINOR);
    } else if (!version.atLeast(op.since())) {
      refuse(Rule.SM_OPCODE, op.name() + " needs shader model " + op.since().shaderModel() + ", but this is " + model);
    } else if (op.isAvailableIn(version) && OpRules.overloadProblem(op, overload, version) instanceof String problem) {
      Rule rule = ruleForNewerOverload(overload.type());
      faults.add(new Fault(rule, rule != Rule.INSTR_OLOAD, problem));
    }
  }

  /** dxv knows the versions of a few overloads only, and has a rule for each. */
  private Rule ruleForNewerOverload(Type type) {
    return builtIn == null ? Rule.INSTR_OLOAD : switch (builtIn) {
      case ATOMIC_BIN_OP, ATOMIC_COMPARE_EXCHANGE -> Rule.SM_OPCODE_IN_INVALID_FUNCTION;
      case RAW_BUFFER_LOAD, RAW_BUFFER_STORE -> Rule.SM_64BIT_RAW_BUFFER_LOAD_STORE;
      case IS_NAN, IS_INF, IS_FINITE, IS_NORMAL ->
          type.scalar() == FloatType.HALF ? Rule.SM_IS_SPECIAL_FLOAT : Rule.INSTR_OLOAD;
      default -> Rule.INSTR_OLOAD;
    };
  }

  private void refuse(Rule rule, String message) {
    faults.add(new Fault(rule, true, message));
    usable = false;
  }
}
