package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** A value that is 0 or undefined throughout, and is only spelled out as far as it is read. */
final class Filled extends RValue {
  private final Generator generator;
  private final HlslType type;
  private final boolean zero;
  private @Nullable RValue @Nullable [] parts;
  private Value @Nullable [] scalars;

  Filled(Generator generator, HlslType type, boolean zero) {
    this.generator = generator;
    this.type = type;
    this.zero = zero;
  }

  @Override
  public Value[] scalars() {
    if (scalars == null) {
      Type[] types = generator.scalarTypes(type);
      scalars = new Value[types.length];
      for (int i = 0; i < types.length; i++) {
        scalars[i] = zero && type.numeric() != null ? Constants.zero(types[i]) : Constants.undef(types[i]);
      }
    }
    return scalars;
  }

  @Override
  public RValue part(int index) {
    int slot = type instanceof ArrayOf ? 0 : index;
    if (parts == null) {
      parts = new RValue[type instanceof ArrayOf ? 1 : type.partCount()];
    }
    RValue part = parts[slot];
    if (part == null) {
      part = new Filled(generator, type.part(slot), zero);
      parts[slot] = part;
    }
    return part;
  }
}
