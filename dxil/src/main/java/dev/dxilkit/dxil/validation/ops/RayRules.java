package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.op.RayFlag;
import dev.dxilkit.dxil.op.RayQueryFlag;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.spec.table.Op;

/** Ray queries and hit objects. */
final class RayRules {
  private RayRules() {}

  static void checkAllocation(CheckedCall call) {
    boolean hasQueryFlags = call.op == DxilOp.ALLOCATE_RAY_QUERY2;
    if (hasQueryFlags
        ? !(call.operand(0) instanceof ConstantInt && call.operand(1) instanceof ConstantInt)
        : !(call.operand(0) instanceof Constant)) {
      call.report(hasQueryFlags ? Rule.DECL_ALLOCATE_RAY_QUERY2_FLAGS_ARE_CONST
          : Rule.DECL_ALLOCATE_RAY_QUERY_FLAGS_ARE_CONST, "needs constant flags");
    } else if (hasQueryFlags && call.operand(0) instanceof ConstantInt ray
        && call.operand(1) instanceof ConstantInt query
        && RayFlag.FORCE_TWO_STATE_MICROMAPS.isIn(ray.value()) && !RayQueryFlag.ALLOW_MICROMAPS.isIn(query.value())) {
      call.report(Rule.DECL_ALLOW_OPACITY_MICROMAPS_EXPECTED_GIVEN_FORCE_OMM2_STATE,
          "has RAY_FLAG_FORCE_OMM_2_STATE, so it needs RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS too");
    }
  }

  static void checkReorder(CheckedCall call) {
    call.requireDefined(0, Rule.INSTR_UNDEF_HIT_OBJECT);
    call.requireDefined(2, Rule.INSTR_MAY_REORDER_THREAD_UNDEF_COHERENCE_HINT_PARAM);
    if (call.operand(2) instanceof ConstantInt bits && !bits.isZero()) {
      call.requireDefined(1, Rule.INSTR_MAY_REORDER_THREAD_UNDEF_COHERENCE_HINT_PARAM);
    }
  }

  /** Checks any op that makes or reads a hit object. */
  static void checkHitObjectOp(CheckedCall call, HandleRules handles) {
    if (call.op == DxilOp.HIT_OBJECT_ATTRIBUTES) {
      return;
    }
    int defined = call.op == DxilOp.HIT_OBJECT_MAKE_MISS ? 2 : call.operandCount();
    for (int i = 0; i < defined; i++) {
      checkHitObjectOperand(call, i, handles);
    }
    if (call.op == DxilOp.HIT_OBJECT_LOAD_LOCAL_ROOT_TABLE_CONSTANT && call.operand(1) instanceof ConstantInt offset
        && offset.unsigned() % 4 != 0) {
      call.report(Rule.INSTR_PARAM_MULTIPLE, "has the offset " + offset.unsigned() + ", but needs a multiple of 4");
    }
  }

  private static void checkHitObjectOperand(CheckedCall call, int index, HandleRules handles) {
    Op op = call.op.op();
    if (index == OperandName.HIT_OBJECT.indexIn(op)) {
      call.requireDefined(index, Rule.INSTR_UNDEF_HIT_OBJECT);
    } else if (index == OperandName.COMPONENT.indexIn(op) || index == OperandName.ROW.indexIn(op)) {
      checkIndex(call, index, 2);
    } else if (index == OperandName.COL.indexIn(op)) {
      checkIndex(call, index, 3);
    } else if (index != OperandName.ACCELERATION_STRUCTURE.indexIn(op)) {
      call.requireDefined(index, Rule.INSTR_NO_READING_UNINITIALIZED);
    } else if (handles.resource(call, index) instanceof ResourceProperties scene
        && scene.kind() != ResourceKind.ACCELERATION_STRUCTURE) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_KIND_FOR_TRACE_RAY, scene, "an acceleration structure");
    }
  }

  private static void checkIndex(CheckedCall call, int index, int most) {
    if (call.constant(index) instanceof ConstantInt value) {
      call.site().requireRange(Rule.INSTR_OPERAND_RANGE, call.nameOf(index),
          value.unsigned(), 0, most);
    }
  }
}
