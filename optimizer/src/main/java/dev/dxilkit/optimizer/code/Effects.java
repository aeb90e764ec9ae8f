package dev.dxilkit.optimizer.code;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Tells which op an instruction calls and what {@link Effect} it has, for the functions of one draft. */
public final class Effects {
  private final Draft draft;
  private final SideTable<Callee> callees;
  /** By opcode, the ops that have been met; the few experimental ones are looked up each time. */
  private final @Nullable DxilOp[] ops = new DxilOp[320];

  /** What a function's name and attributes say. */
  private record Callee(boolean isOp, boolean isHandle, boolean isNonUniform, Effect effect) {}

  public Effects(Draft draft) {
    this.draft = draft;
    this.callees = new SideTable<>(draft.module().globalIdLimit());
  }

  private @Nullable Callee callee(Instruction instruction) {
    Function function = instruction.calledFunction();
    if (function == null) {
      return null;
    }
    Callee callee = callees.get(function);
    if (callee == null) {
      String name = function.name();
      callee = new Callee(OpFunctions.isOpFunction(function), name.equals(Draft.HANDLE),
          name.equals(Draft.NON_UNIFORM), name.equals(Draft.BREAK) ? Effect.UNIQUE : declared(function));
      callees.set(function, callee);
    }
    return callee;
  }

  private static Effect declared(Function function) {
    AttributeSet attributes = function.attributes().function();
    Attribute memory = attributes.get("memory");
    if (attributes.has("readnone") || (memory != null && memory.text().equals("none"))) {
      return Effect.LOOKUP;
    }
    boolean reads = attributes.has("readonly") || (memory != null && !memory.text().contains("write"));
    return reads ? Effect.READ : Effect.WRITE;
  }

  /** The built-in op that a value calls, or null. */
  public @Nullable DxilOp op(Value value) {
    return value instanceof Instruction call && callee(call) instanceof Callee callee ? op(call, callee) : null;
  }

  private @Nullable DxilOp op(Instruction call, Callee callee) {
    if (!callee.isOp || !(call.operand(0) instanceof ConstantInt constant)) {
      return null;
    }
    int opcode = constant.intValue();
    if (opcode < 0 || opcode >= ops.length) {
      return DxilOp.ofOpcode(opcode);
    }
    if (ops[opcode] == null) {
      ops[opcode] = DxilOp.ofOpcode(opcode);
    }
    return ops[opcode];
  }

  /** Whether an instruction is a call of {@link Draft#nonUniform}. */
  public boolean isNonUniform(Instruction instruction) {
    return callee(instruction) instanceof Callee callee && callee.isNonUniform;
  }

  public Effect of(Instruction instruction) {
    return switch (instruction.opcode()) {
      case CALL -> ofCall(instruction);
      case LOAD -> instruction.hasFlags(Flags.VOLATILE) || instruction.atomic() != null ? Effect.WRITE
          : Addresses.root(instruction.pointer()) instanceof GlobalVariable variable && variable.isConstant()
              ? Effect.LOOKUP : Effect.READ;
      case ALLOCA -> Effect.UNIQUE;
      case UDIV, SDIV, UREM, SREM -> instruction.operand(1) instanceof Constant ? Effect.NONE : Effect.LOOKUP;
      case STORE, ATOMICRMW, CMPXCHG, FENCE, RET, BR, SWITCH, UNREACHABLE -> Effect.WRITE;
      default -> Effect.NONE;
    };
  }

  private Effect ofCall(Instruction call) {
    Callee callee = callee(call);
    if (callee == null || call.type().isVoid()) {
      return Effect.WRITE;
    }
    DxilOp op = op(call, callee);
    if (op == null) {
      // Nothing says whether a user's own op looks at other lanes.
      return callee.isOp && callee.effect != Effect.WRITE ? Effect.UNIQUE : callee.effect;
    }
    if (op.compareTo(DxilOp.FABS) >= 0 && op.compareTo(DxilOp.DOT4) <= 0) {
      return Effect.NONE;
    }
    return switch (op) {
      case MAKE_DOUBLE, SPLIT_DOUBLE, LEGACY_F16_TO_F32, LEGACY_F32_TO_F16, DOT2_ADD_HALF, DOT4_ADD_I8_PACKED,
          DOT4_ADD_U8_PACKED, PACK4X8, UNPACK4X8, THREAD_ID, GROUP_ID, THREAD_ID_IN_GROUP,
          FLATTENED_THREAD_ID_IN_GROUP, LOAD_INPUT ->
          Effect.NONE;
      case CREATE_HANDLE, CREATE_HANDLE_FOR_LIB, CBUFFER_LOAD, CBUFFER_LOAD_LEGACY, SAMPLE_LEVEL, SAMPLE_GRAD,
          SAMPLE_CMP_LEVEL, SAMPLE_CMP_LEVEL_ZERO, SAMPLE_CMP_GRAD, TEXTURE_GATHER, TEXTURE_GATHER_CMP,
          TEXTURE_GATHER_RAW, GET_DIMENSIONS, CHECK_ACCESS_FULLY_MAPPED, TEXTURE2DMS_GET_SAMPLE_POSITION,
          RENDER_TARGET_GET_SAMPLE_POSITION, RENDER_TARGET_GET_SAMPLE_COUNT, GET_MESH_PAYLOAD, WAVE_GET_LANE_COUNT ->
          Effect.LOOKUP;
      // Tracing a ray may move a thread to another lane.
      case WAVE_GET_LANE_INDEX -> draft.model().isLibrary() ? Effect.READ : Effect.LOOKUP;
      case TEXTURE_LOAD, BUFFER_LOAD, RAW_BUFFER_LOAD, RAW_BUFFER_VECTOR_LOAD ->
          isReadOnly(call.operand(1)) ? Effect.LOOKUP : Effect.READ;
      case ALLOCATE_RAY_QUERY, ALLOCATE_RAY_QUERY2 -> Effect.UNIQUE;
      default -> OpGroups.isGradient(op) ? Effect.QUAD : OpGroups.isWave(op) ? Effect.UNIQUE : callee.effect;
    };
  }

  private boolean isReadOnly(Value handle) {
    if (!(handle instanceof Instruction call && callee(call) instanceof Callee callee)) {
      return false;
    }
    if (callee.isHandle) {
      return call.operand(0) instanceof ConstantInt number
          && draft.declaration(number.intValue()).properties().resourceClass() != ResourceClass.UAV;
    }
    DxilOp op = op(call, callee);
    if (op == DxilOp.ANNOTATE_HANDLE) {
      return call.operand(2) instanceof Constant properties && properties.element(0) instanceof ConstantInt word
          && new ResourceProperties(word.intValue(), 0).resourceClass() != ResourceClass.UAV;
    }
    return op == DxilOp.CREATE_HANDLE && call.operand(1) instanceof ConstantInt resourceClass
        && resourceClass.intValue() != ResourceClass.UAV.ordinal();
  }

  /** Whether it matters to an instruction which other lanes run it at the same time. */
  public boolean involvesLanes(Instruction instruction) {
    if (instruction.opcode() != Opcode.CALL) {
      return false;
    }
    Effect effect = ofCall(instruction);
    if (effect != Effect.WRITE) {
      return effect == Effect.QUAD || effect == Effect.UNIQUE;
    }
    DxilOp op = op(instruction);
    return op == null || OpGroups.isBarrier(op) || OpGroups.isGradient(op) || op == DxilOp.DISPATCH_MESH
        || op == DxilOp.SET_MESH_OUTPUT_COUNTS || op.compareTo(DxilOp.ALLOCATE_NODE_OUTPUT_RECORDS) >= 0;
  }
}
