package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Value;

/** A place that holds a number or an object, and so has no fields or elements. */
public abstract class NumberPlace extends LValue {
  protected NumberPlace(Generator generator, HlslType type) {
    super(generator, type);
  }

  @Override
  public final LValue member(int index) {
    throw new IllegalStateException(type() + " has no fields");
  }

  @Override
  public final LValue element(Value index) {
    throw new IllegalStateException(type() + " is no array");
  }
}
