package dev.dxilkit.dxil.flags;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;

/** Groups of ops that matter to the flags, and to rules about them, but do not define an op. */
public final class OpGroups {
  // Bits of the barriers' constant operands.
  private static final int GLOBAL_UAV_FENCE = 0x2;
  private static final int GROUP_SHARED_MEMORY = 0x2;
  private static final int ALL_MEMORY = 0xf;
  private static final int GROUP_SYNC_OR_SCOPE = 0x3;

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
      return constant(call, 1, GLOBAL_UAV_FENCE) != GLOBAL_UAV_FENCE;
    }
    int memory = op == DxilOp.BARRIER_BY_MEMORY_TYPE ? constant(call, 1, 0) : 0;
    return (memory != ALL_MEMORY && (memory & GROUP_SHARED_MEMORY) != 0)
        || (constant(call, 2, 0) & GROUP_SYNC_OR_SCOPE) != 0;
  }

  static int constant(Instruction call, int argument, int otherwise) {
    return call.operand(argument) instanceof ConstantInt number ? number.intValue() : otherwise;
  }
}
