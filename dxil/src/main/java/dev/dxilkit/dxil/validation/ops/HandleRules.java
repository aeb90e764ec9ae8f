package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.Handle;
import dev.dxilkit.dxil.metadata.resource.Handles;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ops that make handles, and the resource behind a handle that another op gets. */
final class HandleRules {
  private final ValidatedModule validated;
  private final Handles handles;

  HandleRules(ValidatedModule validated) {
    this.validated = validated;
    this.handles = new Handles(validated.metadata().resources());
  }

  /** Whether a value is a handle to a resource. */
  static boolean isHandle(Value value) {
    return value.type() instanceof StructType struct && struct.name().equals("dx.types.Handle");
  }

  /** What a handle stands for, or null. Drivers do not look through a phi or a select, so neither does this. */
  @Nullable
  Handle resolve(Value handle) {
    DxilOp maker = CheckedCall.builtInOp(handle);
    boolean direct = maker == DxilOp.ANNOTATE_HANDLE || maker == DxilOp.CREATE_HANDLE
        || maker == DxilOp.CREATE_HANDLE_FOR_LIB;
    return direct ? handles.resolve(handle) : null;
  }

  /** The properties of an operand's resource. Null means that a fault is reported at the operand or at its maker. */
  @Nullable
  ResourceProperties resource(CheckedCall call, int index) {
    Handle handle = resolve(call.operand(index));
    return handle == null || handle.properties().kind() == ResourceKind.INVALID ? null : handle.properties();
  }

  /** A resource in words, such as {@code a Texture2D UAV}. */
  static String describe(ResourceProperties resource) {
    return switch (resource.resourceClass()) {
      case CBV -> "a constant buffer";
      case SAMPLER -> resource.isComparisonSampler() ? "a comparison sampler" : "a default sampler";
      case SRV, UAV -> "a " + resource.kind() + " " + resource.resourceClass();
    };
  }

  /** Checks the handles, of resources and of nodes, that an op gets. */
  void checkOperands(CheckedCall call) {
    for (int i = 0; i < call.operandCount(); i++) {
      Value operand = call.operand(i);
      if (!(operand.type() instanceof StructType struct) || !struct.name().endsWith("Handle")) {
        continue;
      }
      if (operand instanceof Constant) {
        call.report(Rule.INSTR_NO_READING_UNINITIALIZED, "gets a handle that was never set for " + call.nameOf(i));
      } else if (isHandle(operand)) {
        checkOrigin(call, i);
      }
    }
  }

  private void checkOrigin(CheckedCall call, int index) {
    DxilOp maker = CheckedCall.builtInOp(call.operand(index));
    if (maker == DxilOp.CREATE_HANDLE || maker == DxilOp.ANNOTATE_HANDLE || resolve(call.operand(index)) != null) {
      return;
    }
    String origin = validated.hasModel(6) ? "AnnotateHandle"
        : validated.isLibrary() ? "CreateHandleForLib on a resource's variable" : "CreateHandle";
    call.report(Rule.INSTR_HANDLE_NOT_FROM_CREATE_HANDLE,
        "needs its " + call.nameOf(index) + " straight from " + origin + ", with no phi, select or load between");
  }

  void checkCreateHandle(CheckedCall call) {
    if (validated.isLibrary() || validated.hasModel(6)) {
      call.report(Rule.SM_OPCODE_IN_INVALID_FUNCTION, validated.isLibrary() ? "is not for libraries; use"
          + " CreateHandleForLib" : "ends with shader model 6.5; use CreateHandleFromBinding and AnnotateHandle");
      return;
    }
    ResourceClass resourceClass = resourceClass(call, call.operand(OperandName.RESOURCE_CLASS));
    if (resourceClass == null) {
      return;
    }
    List<Resource> declared = validated.metadata().resources().of(resourceClass);
    if (!(call.operand(OperandName.RANGE_ID) instanceof ConstantInt id)) {
      call.report(Rule.INSTR_OP_CONST_RANGE, "needs a constant for rangeId");
      call.report(Rule.INSTR_CREATE_HANDLE_IMM_RANGE_ID, "computes its range; only the index into a range may vary");
    } else if (id.unsigned() >= declared.size()) {
      call.report(Rule.INSTR_OP_CONST_RANGE, "names " + resourceClass + " " + id.unsigned()
          + ", but the module declares " + Phrases.count(declared.size(), resourceClass.toString()));
    } else {
      Resource resource = declared.get(id.intValue());
      checkRegister(call, resource.binding().lowerBound(), resource.binding().upperBound());
      if (!(call.operand(OperandName.INDEX) instanceof ConstantInt)
          && !(StorageRules.withoutPointer(resource.symbol().type()) instanceof ArrayType)) {
        call.report(Rule.INSTR_OP_CONST_RANGE,
            "needs a constant index, since the resource at " + resource.binding() + " is no array");
      }
    }
  }

  void checkFromBinding(CheckedCall call) {
    if (!(call.operand(OperandName.BIND) instanceof Constant binding && binding.element(0) instanceof ConstantInt first
        && binding.element(1) instanceof ConstantInt last && binding.element(2) instanceof ConstantInt)) {
      call.report(Rule.INSTR_OP_CONST_RANGE, "needs four constant numbers for bind");
    } else if (resourceClass(call, binding.element(3)) != null) {
      checkRegister(call, first.intValue(), last.intValue());
    }
  }

  private static @Nullable ResourceClass resourceClass(CheckedCall call, @Nullable Value code) {
    ResourceClass resourceClass = code instanceof ConstantInt number ? ResourceClass.of(number.intValue()) : null;
    if (resourceClass == null) {
      call.report(Rule.INSTR_OP_CONST_RANGE, "needs a constant class: 0 (SRV), 1 (UAV), 2 (CBV) or 3 (sampler)");
    }
    return resourceClass;
  }

  private static void checkRegister(CheckedCall call, int first, int last) {
    if (call.operand(OperandName.INDEX) instanceof ConstantInt index) {
      call.site().requireRange(Rule.INSTR_OP_CONST_RANGE, "the handle's register",
          index.unsigned(), Integer.toUnsignedLong(first), Integer.toUnsignedLong(last));
    }
  }

  void checkAnnotation(CheckedCall call) {
    ResourceProperties resource = resolve(call.instruction) instanceof Handle handle ? handle.properties() : null;
    if (resource == null || resource.kind() == ResourceKind.INVALID) {
      call.report(Rule.INSTR_OP_CONST_RANGE, "needs constant properties whose low byte is a kind of resource, 1 to 18");
    } else if (resource.uavOptions().reorderCoherent() && !validated.hasModel(9) && call.instruction.hasUses()) {
      call.report(Rule.INSTR_REORDER_COHERENT_REQUIRES_SM69, "asks for reorder coherence, new in shader model 6.9");
    }
  }

  void checkForLibrary(CheckedCall call) {
    if (!validated.isLibrary()) {
      call.report(Rule.SM_OPCODE_IN_INVALID_FUNCTION, "is only for libraries");
    }
  }

  /** Reports a resource that is not writable. */
  static void requireUav(CheckedCall call, ResourceProperties resource, Rule rule) {
    if (resource.resourceClass() != ResourceClass.UAV) {
      wrong(call, rule, resource, "a UAV");
    }
  }

  /** Reports a resource that loads cannot read. */
  static void requireView(CheckedCall call, ResourceProperties resource) {
    if (resource.resourceClass() != ResourceClass.SRV && resource.resourceClass() != ResourceClass.UAV) {
      wrong(call, Rule.INSTR_RESOURCE_CLASS_FOR_LOAD, resource, "an SRV or a UAV");
    }
  }

  static void wrong(CheckedCall call, Rule rule, ResourceProperties resource, String wanted) {
    call.report(rule, "gets " + describe(resource) + ", but needs " + wanted);
  }
}
