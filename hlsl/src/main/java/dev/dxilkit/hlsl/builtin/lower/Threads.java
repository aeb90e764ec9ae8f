package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.BarrierMemoryFlag;
import dev.dxilkit.dxil.op.BarrierModeFlag;
import dev.dxilkit.dxil.op.BarrierSemanticFlag;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;
import java.util.Arrays;

/** What threads do together, where one op is not enough. */
final class Threads {
  private static final int MASK_WORDS = 4;
  private static final int FLAGS = 4;
  private static final int ALL_MEMORY = (1 << FLAGS) - 1;

  private Threads() {}

  /** The lanes in which every component matches. */
  static RValue match(Invocation call) {
    Value[] mask = new Value[MASK_WORDS];
    Arrays.fill(mask, Constants.i32(-1));
    Value[] given = call.scalars(0);
    for (Value component : LongVectors.isLong(call.type(0)) ? new Value[] {LongVectors.vector(call.code, given)}
        : given) {
      Value lanes = call.code.op(DxilOp.WAVE_MATCH, component);
      for (int i = 0; i < mask.length; i++) {
        mask[i] = call.code.binary(Opcode.AND, call.code.ir().extractValue(lanes, i), mask[i]);
      }
    }
    return RValue.of(mask);
  }

  static RValue barrier(Invocation call) {
    Value semantics = call.scalar(1);
    if (call.type(0) instanceof ObjectType object) {
      call.code.op(object.kind().isResource() ? DxilOp.BARRIER_BY_MEMORY_HANDLE : DxilOp.BARRIER_BY_NODE_RECORD_HANDLE,
          Invocation.operand(call.generator, object, call.scalars(0)), semantics);
    } else if (!call.generator.draft().model().atLeast(6, 8) && call.scalar(0) instanceof ConstantInt memory
        && semantics instanceof ConstantInt scope) {
      call.code.op(DxilOp.BARRIER, Constants.i32(mode(call, memory.intValue(), scope.intValue())));
    } else {
      call.code.op(DxilOp.BARRIER_BY_MEMORY_TYPE, call.scalar(0), semantics);
    }
    return RValue.NOTHING;
  }

  private static int mode(Invocation call, int memory, int semantics) {
    Stage stage = call.generator.draft().model().stage();
    boolean grouped = stage == Stage.COMPUTE || stage == Stage.MESH || stage == Stage.AMPLIFICATION
        || stage == Stage.LIBRARY;
    boolean all = memory == ALL_MEMORY;
    if ((!all && (BarrierMemoryFlag.NODE_INPUT.isIn(memory) || BarrierMemoryFlag.NODE_OUTPUT.isIn(memory)))
        || BarrierSemanticFlag.REORDER_SCOPE.isIn(semantics) || (memory | semantics) >>> FLAGS != 0) {
      throw call.generator.error("a barrier with these flags needs shader model 6.8 or later");
    }
    int mode = BarrierSemanticFlag.GROUP_SYNC.isIn(semantics) ? BarrierModeFlag.GROUP_SYNC.value() : 0;
    if (all ? grouped : BarrierMemoryFlag.GROUP_SHARED.isIn(memory)) {
      mode |= BarrierModeFlag.GROUP_SHARED.value();
    }
    if (BarrierMemoryFlag.RESOURCES.isIn(memory)) {
      mode |= BarrierSemanticFlag.DEVICE_SCOPE.isIn(semantics) ? BarrierModeFlag.DEVICE_RESOURCES.value()
          : BarrierSemanticFlag.GROUP_SCOPE.isIn(semantics) ? BarrierModeFlag.GROUP_RESOURCES.value() : 0;
    }
    return mode;
  }
}
