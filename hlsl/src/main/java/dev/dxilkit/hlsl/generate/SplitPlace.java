package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Value;
import java.util.BitSet;

/** A struct variable whose fields are variables of their own, since some are arrays. */
final class SplitPlace extends LValue {
  private final LValue[] fields;

  SplitPlace(Generator generator, HlslType type, LValue[] fields) {
    super(generator, type);
    this.fields = fields;
  }

  @Override
  public LValue member(int index) {
    return fields[index];
  }

  @Override
  public LValue element(Value index) {
    throw new IllegalStateException("a struct is no array");
  }

  @Override
  public Value[] read(int[] picks) {
    throw new IllegalStateException("a struct is no number");
  }

  @Override
  void findCells(BitSet cells) {
    for (LValue field : fields) {
      field.findCells(cells);
    }
  }
}
