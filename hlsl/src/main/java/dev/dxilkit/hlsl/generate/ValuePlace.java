package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** A value seen as a place. An array in it is copied to memory only if it meets an index that is not constant. */
final class ValuePlace extends LValue {
  private final RValue value;
  private final Anchor anchor;
  private @Nullable LValue @Nullable [] partsWithArrays;
  private @Nullable LValue inMemory;

  private ValuePlace(Generator generator, HlslType type, RValue value, Anchor anchor) {
    super(generator, type);
    this.value = value;
    this.anchor = anchor;
  }

  /** The anchor is a point after the value is computed and before all its uses. */
  static LValue of(Generator generator, HlslType type, RValue value, Anchor anchor) {
    return new ValuePlace(generator, type, value, anchor);
  }

  @Override
  public LValue member(int index) {
    HlslType type = type().part(index);
    if (!type.hasArray()) {
      return new ValuePlace(generator, type, value.part(index), anchor);
    }
    if (partsWithArrays == null) {
      partsWithArrays = new LValue[type().partCount()];
    }
    LValue part = partsWithArrays[index];
    if (part == null) {
      part = new ValuePlace(generator, type, value.part(index), anchor);
      partsWithArrays[index] = part;
    }
    return part;
  }

  @Override
  public LValue element(Value index) {
    if (index instanceof ConstantInt constant && constant.unsigned() < type().partCount()) {
      return member(constant.intValue());
    }
    if (value instanceof Deferred deferred) {
      return deferred.source().element(index);
    }
    if (inMemory == null) {
      inMemory = new MemoryPlace(generator, type(), Columns.copyOf(type(), value, anchor), Constants.i32(0));
    }
    return inMemory.element(index);
  }

  @Override
  public Value[] read(int[] picks) {
    return pick(value.scalars(), picks);
  }

  @Override
  public RValue load() {
    return value;
  }
}
