package dev.dxilkit.hlsl.binding;

import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;

/** A global resource, an array of them, or a part of such an array. */
final class ResourcePlace extends LValue {
  private final Value declaration;
  private final Value index;

  /** The index counts in values of the type. */
  ResourcePlace(Generator generator, HlslType type, Value declaration, Value index) {
    super(generator, type);
    this.declaration = declaration;
    this.index = index;
  }

  @Override
  public boolean isUnchanging() {
    return true;
  }

  @Override
  public LValue member(int field) {
    throw new IllegalStateException("a resource has no fields");
  }

  @Override
  public LValue element(Value inner) {
    Code code = generator.code();
    return new ResourcePlace(generator, type().part(0), declaration,
        code.binary(Opcode.ADD, inner, code.binary(Opcode.MUL, index, type().partCount())));
  }

  @Override
  public Value[] read(int[] picks) {
    return pick(new Value[] {declaration, index}, picks);
  }
}
