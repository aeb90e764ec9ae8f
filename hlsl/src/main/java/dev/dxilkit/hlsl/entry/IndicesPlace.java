package dev.dxilkit.hlsl.entry;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;

/** A mesh shader's array of indices, or one primitive's in it. */
final class IndicesPlace extends LValue {
  private final Value primitive;

  IndicesPlace(Generator generator, HlslType type, Value primitive) {
    super(generator, type);
    this.primitive = primitive;
  }

  @Override
  public LValue member(int index) {
    throw new IllegalStateException("indices have no fields");
  }

  @Override
  public LValue element(Value index) {
    return new IndicesPlace(generator, type().part(0), index);
  }

  @Override
  public Value[] read(int[] picks) {
    throw generator.error("a mesh shader's indices can only be written, a whole primitive at a time");
  }

  @Override
  public void write(int[] picks, Value[] values) {
    if (picks.length < type().leafCount()) {
      throw generator.error("all the indices of a primitive must be written at once");
    }
    Value[] operands = {primitive, Constants.i32(0), Constants.i32(0), Constants.i32(0)};
    for (int i = 0; i < picks.length; i++) {
      operands[1 + picks[i]] = values[i];
    }
    generator.code().op(DxilOp.EMIT_INDICES, operands);
  }
}
