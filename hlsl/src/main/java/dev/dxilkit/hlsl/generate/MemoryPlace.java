package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** A part of a variable that is kept in {@link Columns}. */
final class MemoryPlace extends LValue {
  private final Columns columns;
  private final Value index;
  private final Value firstComponent;

  /** The index counts over all the array dimensions that lead here. */
  MemoryPlace(Generator generator, HlslType type, Columns columns, Value index) {
    this(generator, type, columns, index, Constants.i32(0));
  }

  private MemoryPlace(Generator generator, HlslType type, Columns columns, Value index, Value firstComponent) {
    super(generator, type);
    this.columns = columns;
    this.index = index;
    this.firstComponent = firstComponent;
  }

  @Override
  public LValue member(int field) {
    return new MemoryPlace(generator, type().part(field), columns.part(field), index);
  }

  @Override
  public LValue element(Value position) {
    if (position instanceof Constant known
        && !(known instanceof ConstantInt constant && constant.unsigned() < type().partCount())) {
      // Unrolled code that never runs may reach outside the array, which DXIL does not allow.
      return generator.newLocal(type().part(0));
    }
    Code code = generator.code();
    Value flat = code.binary(Opcode.ADD, code.binary(Opcode.MUL, index, type().partCount()), position);
    return new MemoryPlace(generator, type().part(0), columns.part(0), flat);
  }

  @Override
  public LValue computedComponent(Value position) {
    if (!columns.isGroupShared()) {
      return super.computedComponent(position);
    }
    Code code = generator.code();
    NumericType part = ((NumericType) type()).element();
    return new MemoryPlace(generator, part, columns, index,
        code.binary(Opcode.ADD, code.binary(Opcode.MUL, position, part.size()), firstComponent));
  }

  @Override
  public Value[] read(int[] picks) {
    Type[] types = generator.scalarTypes(type());
    Value[] values = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      values[i] = Columns.load(generator.code(), types[picks[i]], address(picks[i]));
    }
    return values;
  }

  @Override
  public void write(int[] picks, Value[] values) {
    for (int i = 0; i < picks.length; i++) {
      Columns.store(generator.code(), values[i], address(picks[i]));
    }
  }

  @Override
  public RValue load() {
    generator.step();
    return super.load();
  }

  @Override
  public void store(RValue value) {
    generator.step();
    super.store(value);
  }

  @Override
  public boolean isUnchanging() {
    return columns.isCopy();
  }

  @Override
  public @Nullable Value pointer(int component) {
    return columns.isGroupShared() ? address(component) : null;
  }

  private Value address(int component) {
    return columns.address(generator, index, generator.code().binary(Opcode.ADD, firstComponent, component));
  }
}
