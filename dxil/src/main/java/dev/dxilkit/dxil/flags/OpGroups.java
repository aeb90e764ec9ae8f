package dev.dxilkit.dxil.flags;

import dev.dxilkit.dxil.op.BarrierMemoryFlag;
import dev.dxilkit.dxil.op.BarrierModeFlag;
import dev.dxilkit.dxil.op.BarrierSemanticFlag;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;

/** Groups of ops that matter to the flags, and to rules about them, but do not define an op. */
public final class OpGroups {
  // Bits of the barriers' constant operands.
  private static final int ALL_MEMORY = (1 << BarrierMemoryFlag.values().length) - 1;

  private OpGroups() {}

  /** Whether an op needs hardware that exposes its waves. */
  public static boolean isWave(DxilOp op) {
    return switch (op) {
      case WAVE_IS_FIRST_LANE, WAVE_GET_LANE_INDEX, WAVE_GET_LANE_COUNT, WAVE_ANY_TRUE, WAVE_ALL_TRUE,
          WAVE_ACTIVE_ALL_EQUAL, WAVE_ACTIVE_BALLOT, WAVE_READ_LANE_AT, WAVE_READ_LANE_FIRST, WAVE_ACTIVE_OP,
          WAVE_ACTIVE_BIT, WAVE_PREFIX_OP, QUAD_READ_LANE_AT, QUAD_OP, WAVE_ALL_BIT_COUNT, WAVE_PREFIX_BIT_COUNT,
          WAVE_MATCH, WAVE_MULTI_PREFIX_OP, WAVE_MULTI_PREFIX_BIT_COUNT, QUAD_VOTE, GET_GROUP_WAVE_INDEX,
          GET_GROUP_WAVE_COUNT ->
          true;
      default -> false;
    };
  }

  /** Whether an op writes sampler feedback. */
  public static boolean isFeedback(DxilOp op) {
    return switch (op) {
      case WRITE_SAMPLER_FEEDBACK, WRITE_SAMPLER_FEEDBACK_BIAS, WRITE_SAMPLER_FEEDBACK_LEVEL,
          WRITE_SAMPLER_FEEDBACK_GRAD ->
          true;
      default -> false;
    };
  }

  /** Whether an op takes differences between the lanes of a quad. */
  public static boolean isGradient(DxilOp op) {
    return switch (op) {
      case SAMPLE, SAMPLE_BIAS, SAMPLE_CMP, SAMPLE_CMP_BIAS, CALCULATE_LOD, DERIV_COARSE_X, DERIV_COARSE_Y,
          DERIV_FINE_X, DERIV_FINE_Y, WRITE_SAMPLER_FEEDBACK, WRITE_SAMPLER_FEEDBACK_BIAS ->
          true;
      default -> false;
    };
  }

  /** Whether an op makes, reads or runs a hit object. */
  public static boolean isOfHitObjects(DxilOp op) {
    return switch (op) {
      case HIT_OBJECT_TRACE_RAY, HIT_OBJECT_FROM_RAY_QUERY, HIT_OBJECT_FROM_RAY_QUERY_WITH_ATTRS, HIT_OBJECT_MAKE_MISS,
          HIT_OBJECT_MAKE_NOP, HIT_OBJECT_INVOKE, HIT_OBJECT_IS_MISS, HIT_OBJECT_IS_HIT, HIT_OBJECT_IS_NOP,
          HIT_OBJECT_RAY_FLAGS, HIT_OBJECT_RAY_TMIN, HIT_OBJECT_RAY_TCURRENT, HIT_OBJECT_WORLD_RAY_ORIGIN,
          HIT_OBJECT_WORLD_RAY_DIRECTION, HIT_OBJECT_OBJECT_RAY_ORIGIN, HIT_OBJECT_OBJECT_RAY_DIRECTION,
          HIT_OBJECT_OBJECT_TO_WORLD3X4, HIT_OBJECT_WORLD_TO_OBJECT3X4, HIT_OBJECT_GEOMETRY_INDEX,
          HIT_OBJECT_INSTANCE_INDEX, HIT_OBJECT_INSTANCE_ID, HIT_OBJECT_PRIMITIVE_INDEX, HIT_OBJECT_HIT_KIND,
          HIT_OBJECT_SHADER_TABLE_INDEX, HIT_OBJECT_SET_SHADER_TABLE_INDEX, HIT_OBJECT_LOAD_LOCAL_ROOT_TABLE_CONSTANT,
          HIT_OBJECT_ATTRIBUTES, HIT_OBJECT_CLUSTER_ID, HIT_OBJECT_TRIANGLE_OBJECT_POSITION ->
          true;
      default -> false;
    };
  }

  /** Whether an op is one of those on cooperative matrices and vectors. */
  public static boolean isLinearAlgebra(DxilOp op) {
    return switch (op) {
      case LIN_ALG_MATRIX_MULTIPLY_ACCUMULATE, LIN_ALG_FILL_MATRIX, LIN_ALG_COPY_CONVERT_MATRIX,
          LIN_ALG_MATRIX_LOAD_FROM_DESCRIPTOR, LIN_ALG_MATRIX_LOAD_FROM_MEMORY, LIN_ALG_MATRIX_LENGTH,
          LIN_ALG_MATRIX_GET_COORDINATE, LIN_ALG_MATRIX_GET_ELEMENT, LIN_ALG_MATRIX_SET_ELEMENT,
          LIN_ALG_MATRIX_STORE_TO_DESCRIPTOR, LIN_ALG_MATRIX_STORE_TO_MEMORY, LIN_ALG_MATRIX_QUERY_ACCUMULATOR_LAYOUT,
          LIN_ALG_MATRIX_MULTIPLY, LIN_ALG_MATRIX_ACCUMULATE, LIN_ALG_MAT_VEC_MUL, LIN_ALG_MAT_VEC_MUL_ADD,
          LIN_ALG_MATRIX_ACCUMULATE_TO_DESCRIPTOR, LIN_ALG_MATRIX_ACCUMULATE_TO_MEMORY, LIN_ALG_MATRIX_OUTER_PRODUCT,
          LIN_ALG_CONVERT, LIN_ALG_VECTOR_ACCUMULATE_TO_DESCRIPTOR ->
          true;
      default -> false;
    };
  }

  /** Whether an op asks a ray query about its committed hit. */
  public static boolean readsCommittedHit(DxilOp op) {
    return switch (op) {
      case RAY_QUERY_COMMITTED_STATUS, RAY_QUERY_COMMITTED_OBJECT_TO_WORLD3X4, RAY_QUERY_COMMITTED_WORLD_TO_OBJECT3X4,
          RAY_QUERY_COMMITTED_TRIANGLE_FRONT_FACE, RAY_QUERY_COMMITTED_TRIANGLE_BARYCENTRICS, RAY_QUERY_COMMITTED_RAY_T,
          RAY_QUERY_COMMITTED_INSTANCE_INDEX, RAY_QUERY_COMMITTED_INSTANCE_ID, RAY_QUERY_COMMITTED_GEOMETRY_INDEX,
          RAY_QUERY_COMMITTED_PRIMITIVE_INDEX, RAY_QUERY_COMMITTED_OBJECT_RAY_ORIGIN,
          RAY_QUERY_COMMITTED_OBJECT_RAY_DIRECTION, RAY_QUERY_COMMITTED_INSTANCE_CONTRIBUTION_TO_HIT_GROUP_INDEX,
          RAY_QUERY_COMMITTED_CLUSTER_ID, RAY_QUERY_COMMITTED_TRIANGLE_OBJECT_POSITION ->
          true;
      default -> false;
    };
  }

  /** Whether an op orders memory or makes threads wait for one another. */
  public static boolean isBarrier(DxilOp op) {
    return switch (op) {
      case BARRIER, BARRIER_BY_MEMORY_TYPE, BARRIER_BY_MEMORY_HANDLE, BARRIER_BY_NODE_RECORD_HANDLE -> true;
      default -> false;
    };
  }

  /** Whether a call of a barrier has a meaning only in a thread group. */
  public static boolean barrierNeedsGroup(DxilOp op, Instruction call) {
    if (op == DxilOp.BARRIER) {
      int deviceOnly = BarrierModeFlag.DEVICE_RESOURCES.value();
      return constant(call, 1, deviceOnly) != deviceOnly;
    }
    int memory = op == DxilOp.BARRIER_BY_MEMORY_TYPE ? constant(call, 1, 0) : 0;
    return (memory != ALL_MEMORY && BarrierMemoryFlag.GROUP_SHARED.isIn(memory))
        || BarrierSemanticFlag.GROUP_SYNC.isIn(constant(call, 2, 0))
        || BarrierSemanticFlag.GROUP_SCOPE.isIn(constant(call, 2, 0));
  }

  static int constant(Instruction call, int argument, int otherwise) {
    return call.operand(argument) instanceof ConstantInt number ? number.intValue() : otherwise;
  }
}
