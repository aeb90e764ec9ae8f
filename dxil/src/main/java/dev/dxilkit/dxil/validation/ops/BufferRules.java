package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.Handle;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Use;
import java.util.HashMap;
import java.util.Map;

/** The ops on buffers, constant buffers and counters, and atomics on resources. */
final class BufferRules {
  /** Where each buffer access has the offset into an element: after the handle and the index. */
  private static final int ELEMENT_OFFSET = 2;

  private final HandleRules handles;
  /** For each UAV id, whether its counter was first seen to go up. */
  private final Map<Integer, Boolean> counterDirections = new HashMap<>();

  BufferRules(HandleRules handles) {
    this.handles = handles;
  }

  void checkLoad(CheckedCall call) {
    if (handles.resource(call, 0) instanceof ResourceProperties buffer) {
      HandleRules.requireView(call, buffer);
      checkAddress(call, buffer);
    }
  }

  void checkStore(CheckedCall call) {
    ResourceProperties buffer = handles.resource(call, 0);
    if (call.op == DxilOp.RAW_BUFFER_VECTOR_STORE) {
      call.requireDefined(call.indexOf(OperandName.VALUE0), Rule.INSTR_UNDEFINED_VALUE_FOR_UAV_STORE);
    } else {
      checkMask(call, call.op == DxilOp.BUFFER_STORE && buffer != null && isTyped(buffer));
    }
    if (buffer != null) {
      HandleRules.requireUav(call, buffer, Rule.INSTR_RESOURCE_CLASS_FOR_UAV_STORE);
      checkAddress(call, buffer);
    }
  }

  private static boolean isTyped(ResourceProperties buffer) {
    return buffer.kind() == ResourceKind.TYPED_BUFFER || buffer.kind() == ResourceKind.TBUFFER;
  }

  private static void checkAddress(CheckedCall call, ResourceProperties buffer) {
    boolean isRawOp = call.op != DxilOp.BUFFER_LOAD && call.op != DxilOp.BUFFER_STORE;
    if (isRawOp && !(call.operand(call.operandCount() - 1) instanceof ConstantInt)) {
      call.report(Rule.INSTR_CONST_ALIGN_FOR_RAW_BUF, "needs a constant alignment");
    }
    if (buffer.kind() == ResourceKind.STRUCTURED_BUFFER) {
      if (call.isUndefined(ELEMENT_OFFSET)) {
        call.report(Rule.INSTR_COORDINATE_COUNT_FOR_STRUCT_BUF,
            "needs an offset into the element of a structured buffer, not undef");
      }
    } else if (buffer.kind() != ResourceKind.RAW_BUFFER && (isRawOp || !isTyped(buffer))) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_KIND_FOR_BUFFER_LOAD_STORE, buffer,
          isRawOp ? "a raw or structured buffer" : "a typed, raw or structured buffer");
    } else if (!call.isUndefined(ELEMENT_OFFSET)) {
      call.report(Rule.INSTR_COORDINATE_COUNT_FOR_RAW_TYPED_BUF,
          "needs undef for " + call.nameOf(ELEMENT_OFFSET) + ", since a " + buffer.kind() + " has one coordinate");
    }
  }

  /** Checks a store's mask against its four values, which come just before it. */
  static void checkMask(CheckedCall call, boolean isTyped) {
    int position = call.indexOf(OperandName.MASK);
    ConstantInt constant = call.constant(position);
    if (constant == null) {
      return;
    }
    long mask = constant.unsigned();
    int defined = 0;
    for (int i = 0; i < 4; i++) {
      defined |= call.isUndefined(position - 4 + i) ? 0 : 1 << i;
    }
    if (isTyped && mask != 15) {
      call.report(Rule.INSTR_WRITE_MASK_FOR_TYPED_UAV_STORE,
          "has the mask " + mask + ", but a typed store needs 15 (xyzw)");
    }
    if (mask != 1 && mask != 3 && mask != 7 && mask != 15) {
      call.report(Rule.INSTR_WRITE_MASK_GAP_FOR_UAV,
          "has the mask " + mask + " (" + Phrases.components(mask)
              + "), but needs 1 (x), 3 (xy), 7 (xyz) or 15 (xyzw)");
    }
    if ((mask & ~defined) != 0) {
      call.report(Rule.INSTR_UNDEFINED_VALUE_FOR_UAV_STORE,
          "writes " + Phrases.components(mask) + ", but has no value for " + Phrases.components(mask & ~defined));
    } else if (mask != defined) {
      call.report(Rule.INSTR_WRITE_MASK_MATCH_VALUE_FOR_UAV_STORE,
          "writes " + Phrases.components(mask) + ", so it needs undef for " + Phrases.components(defined & ~mask));
    }
  }

  /** Checks a load from a constant buffer that is addressed in units of so many bytes. */
  void checkConstantLoad(CheckedCall call, int unit) {
    if (!(call.operand(1) instanceof ConstantInt place
        && handles.resource(call, 0) instanceof ResourceProperties cbv)) {
      return;
    }
    int size = cbv.sizeInBytes();
    if (cbv.resourceClass() != ResourceClass.CBV) {
      HandleRules.wrong(call, Rule.INSTR_CBUFFER_CLASS_FOR_CBUFFER_HANDLE, cbv, "a constant buffer");
    } else if (size > 0 && place.intValue() * unit >= size) {
      String noun = unit == 1 ? "byte " : "row ";
      call.report(Rule.INSTR_CBUFFER_OUT_OF_BOUND, "reads " + noun + place.unsigned() + " of a constant buffer of "
          + size + " bytes, whose last " + noun + "is " + (size - 1) / unit);
    }
  }

  void checkAtomic(CheckedCall call) {
    if (handles.resource(call, 0) instanceof ResourceProperties resource) {
      HandleRules.requireUav(call, resource, Rule.INSTR_ATOMIC_INTRIN_NON_UAV);
    }
  }

  void checkCounter(CheckedCall call) {
    ConstantInt step = call.constant(OperandName.INC);
    Handle handle = handles.resolve(call.operand(0));
    if (handle == null) {
      return;
    }
    ResourceProperties buffer = handle.properties();
    HandleRules.requireUav(call, buffer, Rule.INSTR_BUFFER_UPDATE_COUNTER_ON_UAV);
    if (buffer.kind() != ResourceKind.STRUCTURED_BUFFER) {
      HandleRules.wrong(call, Rule.SM_COUNTER_ONLY_ON_STRUCT_BUF, buffer, "a structured buffer");
    }
    if (!buffer.uavOptions().hasCounter()) {
      call.report(Rule.INSTR_BUFFER_UPDATE_COUNTER_ON_RES_HAS_COUNTER,
          "gets a buffer that is declared with no counter");
    }
    // dxv follows only CreateHandle back to its resource.
    if (step != null && handle.resource() instanceof Resource resource
        && CheckedCall.builtInOp(call.operand(0)) == DxilOp.CREATE_HANDLE) {
      boolean up = step.value() == 1;
      if (counterDirections.putIfAbsent(resource.id(), up) instanceof Boolean earlier && earlier != up) {
        call.report(Rule.INSTR_ONLY_ONE_ALLOC_CONSUME, (up ? "increments" : "decrements") + " the counter of "
            + resource.binding() + ", which other code moves the other way; a shader may do only one");
        call.report(Rule.SM_APPEND_AND_CONSUME_ON_SAME_UAV,
            "makes " + resource.binding() + " both an append and a consume buffer");
      }
    }
  }

  static void checkStatus(CheckedCall call) {
    boolean isStatus = call.operand(0) instanceof Instruction field && field.opcode() == Opcode.EXTRACTVALUE
        && field.operand(0).type() instanceof StructType result && result.name().startsWith("dx.types.ResRet.")
        && field.indices()[0] == result.memberCount() - 1;
    if (!isStatus) {
      call.report(Rule.INSTR_CHECK_ACCESS_FULLY_MAPPED, "needs the last field of a resource access's result");
    }
  }

  /** The status of an access is opaque, so anything but the op that decodes it is suspect. */
  static void checkStatusUsers(CheckedCall call) {
    long last = call.instruction.type().memberCount() - 1;
    for (Use field = call.instruction.firstUse(); field != null; field = field.next()) {
      if (field.user().opcode() == Opcode.EXTRACTVALUE && field.user().indices()[0] == last) {
        for (Instruction user : field.user().users()) {
          if (CheckedCall.builtInOp(user) != DxilOp.CHECK_ACCESS_FULLY_MAPPED) {
            call.site().warning(Rule.INSTR_STATUS, "the status of " + call.name()
                + " means nothing until CheckAccessFullyMapped decodes it, but " + user.opcode().keyword()
                + " uses it");
          }
        }
      }
    }
  }
}
