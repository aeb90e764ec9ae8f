package dev.dxilkit.dxil.flags;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Handle;
import dev.dxilkit.dxil.metadata.resource.Handles;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the flags that one function's own instructions call for, under the newest validator. */
final class FunctionScan {
  private static final int SAMPLE_OFFSETS = 7;
  private static final int LOAD_OFFSETS = 6;

  private final Handles handles;
  private final ValidatorVersion validator;
  private final Set<Resource> usedByAtomic64;
  private final @Nullable Instruction[] firstCauses = new @Nullable Instruction[Long.SIZE];
  private long flags;
  private long caused;

  /** The scan adds to {@code usedByAtomic64} each declared resource that a 64-bit atomic op works on. */
  FunctionScan(Handles handles, ValidatorVersion validator, Set<Resource> usedByAtomic64) {
    this.handles = handles;
    this.validator = validator;
    this.usedByAtomic64 = usedByAtomic64;
  }

  /** Here {@link ShaderFlag#RESOURCES_MAY_NOT_ALIAS} only says that the function uses a UAV. */
  long scan(Function function) {
    flags = 0;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        visit(instruction);
        for (long fresh = flags & ~caused; fresh != 0; fresh &= fresh - 1) {
          firstCauses[Long.numberOfTrailingZeros(fresh)] = instruction;
        }
        caused |= flags;
      }
    }
    return flags;
  }

  @Nullable
  Instruction firstCause(ShaderFlag flag) {
    return firstCauses[flag.ordinal()];
  }

  private void visit(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.EXTRACTELEMENT || opcode == Opcode.INSERTELEMENT
        || (opcode == Opcode.CALL && !isOpCall(instruction))) {
      return;
    }
    long types = flagsOfType(instruction.type());
    for (int i = 0; i < instruction.operandCount(); i++) {
      types |= flagsOfType(instruction.operand(i).type());
    }
    flags |= types;
    switch (opcode) {
      case FDIV, UITOFP, SITOFP, FPTOUI, FPTOSI -> set(ShaderFlag.DOUBLE_EXTENSIONS, ShaderFlag.DOUBLES.isIn(types));
      case ATOMICRMW, CMPXCHG -> set(ShaderFlag.ATOMIC_INT64_ON_GROUP_SHARED, ShaderFlag.INT64_OPS.isIn(types));
      case CALL -> {
        if (OpCall.of(instruction) instanceof OpCall call && call.builtIn() instanceof DxilOp op) {
          visitOp(op, instruction, types);
        }
      }
      default -> {
        // Only the types matter.
      }
    }
  }

  /** An op of a user's own specification counts too, for its types. */
  private static boolean isOpCall(Instruction call) {
    return call.calledFunction() instanceof Function callee && OpFunctions.isOpFunction(callee);
  }

  /** Vectors count for nothing, whatever they hold. */
  private static long flagsOfType(Type type) {
    if (type instanceof IntType integer) {
      return integer.bits() == 64
          ? ShaderFlag.INT64_OPS.mask()
          : ShaderFlag.LOW_PRECISION_PRESENT.maskIf(integer.bits() == 16);
    }
    if (type instanceof PointerType pointer) {
      return ShaderFlag.REQUIRES_GROUP.maskIf(pointer.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE);
    }
    return type == Types.DOUBLE ? ShaderFlag.DOUBLES.mask()
        : ShaderFlag.LOW_PRECISION_PRESENT.maskIf(type == Types.HALF);
  }

  private void visitOp(DxilOp op, Instruction call, long types) {
    set(ShaderFlag.WAVE_OPS, OpGroups.isWave(op));
    set(ShaderFlag.SAMPLER_FEEDBACK, OpGroups.isFeedback(op));
    set(ShaderFlag.USES_DERIVATIVES, OpGroups.isGradient(op) && !OpGroups.isFeedback(op));
    set(ShaderFlag.REQUIRES_GROUP, OpGroups.isBarrier(op) && OpGroups.barrierNeedsGroup(op, call));
    switch (op) {
      case CREATE_HANDLE, CREATE_HANDLE_FOR_LIB, ANNOTATE_HANDLE -> visitHandle(call);
      case CREATE_HANDLE_FROM_HEAP ->
          set(OpGroups.constant(call, 2, 0) != 0 ? ShaderFlag.SAMPLER_HEAP_INDEXING
              : ShaderFlag.RESOURCE_HEAP_INDEXING);
      case BUFFER_LOAD -> visitLoad(call);
      case TEXTURE_LOAD -> {
        visitOffsets(call, LOAD_OFFSETS);
        visitLoad(call);
      }
      case ATOMIC_BIN_OP, ATOMIC_COMPARE_EXCHANGE -> {
        if (ShaderFlag.INT64_OPS.isIn(types)) {
          visitAtomic64(call);
        }
      }
      case SAMPLE_LEVEL, SAMPLE_CMP_LEVEL_ZERO -> visitOffsets(call, SAMPLE_OFFSETS);
      case SAMPLE, SAMPLE_BIAS, SAMPLE_GRAD, SAMPLE_CMP, SAMPLE_CMP_BIAS, SAMPLE_CMP_GRAD ->
          visitClampedSample(op, call);
      case SAMPLE_CMP_LEVEL, TEXTURE_GATHER_RAW -> set(ShaderFlag.ADVANCED_TEXTURE_OPS);
      case TEXTURE_STORE_SAMPLE -> {
        set(ShaderFlag.ADVANCED_TEXTURE_OPS);
        set(ShaderFlag.WRITEABLE_MSAA_TEXTURES);
      }
      case FMA -> set(ShaderFlag.DOUBLE_EXTENSIONS, ShaderFlag.DOUBLES.isIn(types));
      case MSAD -> set(ShaderFlag.MSAD);
      case CHECK_ACCESS_FULLY_MAPPED -> set(ShaderFlag.TILED_RESOURCES);
      case INNER_COVERAGE -> set(ShaderFlag.INNER_COVERAGE);
      case VIEW_ID -> set(ShaderFlag.VIEW_ID);
      case ATTRIBUTE_AT_VERTEX -> set(ShaderFlag.BARYCENTRICS);
      case ALLOCATE_RAY_QUERY, ALLOCATE_RAY_QUERY2, GEOMETRY_INDEX -> set(ShaderFlag.RAYTRACING_TIER_1_1);
      case START_VERTEX_LOCATION, START_INSTANCE_LOCATION -> set(ShaderFlag.EXTENDED_COMMAND_INFO);
      case GET_GROUP_WAVE_INDEX, GET_GROUP_WAVE_COUNT -> set(ShaderFlag.REQUIRES_GROUP);
      default -> {
        // Most ops need nothing more than their types do.
      }
    }
  }

  private void visitHandle(Instruction call) {
    Handle handle = resolve(call);
    if (handle == null) {
      return;
    }
    ResourceProperties properties = handle.properties();
    set(ShaderFlag.RESOURCES_MAY_NOT_ALIAS, properties.isUav());
    set(ShaderFlag.WRITEABLE_MSAA_TEXTURES, properties.isUav() && properties.kind().isMultisampled());
    set(ShaderFlag.RAW_AND_STRUCTURED_BUFFERS, handle.resource() != null && properties.kind().isRawOrStructured());
  }

  private void visitLoad(Instruction call) {
    if (!ShaderFlag.TYPED_UAV_LOAD_ADDITIONAL_FORMATS.isIn(flags) && resolve(call.operand(1)) instanceof Handle handle
        && handle.properties().isUav()) {
      // Validator 1.0 counts every load from a UAV.
      set(ShaderFlag.TYPED_UAV_LOAD_ADDITIONAL_FORMATS,
          !validator.atLeast(1, 1) || handle.properties().componentCount() > 1);
    }
  }

  /** A resource counts as declared only if the op's handle annotates the very call that makes it. */
  private void visitAtomic64(Instruction call) {
    Handle handle = resolve(call.operand(1));
    set(ShaderFlag.ATOMIC_INT64_ON_TYPED_RESOURCE, handle != null && handle.properties().kind().isTyped());
    if (handle != null && handle.resource() instanceof Resource resource
        && handle.creation() instanceof Instruction creation && isAnnotatedOnce(call.operand(1), creation)
        && !isLibraryArrayElement(creation)) {
      usedByAtomic64.add(resource);
    } else {
      set(ShaderFlag.ATOMIC_INT64_ON_HEAP_RESOURCE);
    }
  }

  private static boolean isAnnotatedOnce(Value handle, Instruction creation) {
    return !handle.equals(creation) && !(OpCall.of(handle) instanceof OpCall outer
        && outer.is(DxilOp.ANNOTATE_HANDLE) && !outer.instruction().operand(1).equals(creation));
  }

  /** Microsoft's validator does not see through an index into a library's array, short of an annotation. */
  private @Nullable Handle resolve(Value value) {
    return value instanceof Instruction call && isLibraryArrayElement(call) ? null : handles.resolve(value);
  }

  private static boolean isLibraryArrayElement(Instruction call) {
    return OpCall.of(call) instanceof OpCall known && known.is(DxilOp.CREATE_HANDLE_FOR_LIB)
        && call.operand(1) instanceof Instruction load && load.opcode() == Opcode.LOAD
        && !(load.pointer() instanceof GlobalVariable);
  }

  private void visitClampedSample(DxilOp op, Instruction call) {
    visitOffsets(call, SAMPLE_OFFSETS);
    Value clamp = call.operand(call.argumentCount() - 1);
    boolean unclamped = clamp instanceof ConstantUndef || (clamp instanceof ConstantFloat level && level.value() == 0);
    set(ShaderFlag.TILED_RESOURCES, !unclamped && validator.atLeast(1, 8));
    // Microsoft's validator lets the last such op of a function decide.
    flags &= ~ShaderFlag.SAMPLE_CMP_GRADIENT_OR_BIAS.mask();
    set(ShaderFlag.SAMPLE_CMP_GRADIENT_OR_BIAS, op == DxilOp.SAMPLE_CMP_BIAS || op == DxilOp.SAMPLE_CMP_GRAD);
  }

  private void visitOffsets(Instruction call, int first) {
    for (int i = first; i < first + 3; i++) {
      set(ShaderFlag.ADVANCED_TEXTURE_OPS, !(call.operand(i) instanceof Constant));
    }
  }

  private void set(ShaderFlag flag) {
    flags |= flag.mask();
  }

  private void set(ShaderFlag flag, boolean condition) {
    flags |= flag.maskIf(condition);
  }
}
