package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Value;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A variable with no array in it, or a field of one, whose value {@link Flow} keeps. */
final class CellPlace extends LValue {
  private final int cell;
  private final @Nullable CellPlace parent;
  private final int field;

  CellPlace(Generator generator, HlslType type, int cell) {
    super(generator, type);
    this.cell = cell;
    this.parent = null;
    this.field = 0;
  }

  private CellPlace(CellPlace parent, int field) {
    super(parent.generator, parent.type().part(field));
    this.cell = parent.cell;
    this.parent = parent;
    this.field = field;
  }

  @Override
  public LValue member(int index) {
    return new CellPlace(this, index);
  }

  @Override
  public LValue element(Value index) {
    throw new IllegalStateException("a cell holds no array");
  }

  @Override
  public Value[] read(int[] picks) {
    return pick(load().scalars(), picks);
  }

  @Override
  public void write(int[] picks, Value[] values) {
    Value[] changed = load().scalars().clone();
    for (int i = 0; i < picks.length; i++) {
      changed[picks[i]] = values[i];
    }
    store(RValue.of(changed));
  }

  @Override
  public RValue load() {
    return parent == null ? generator.flow().get(cell) : parent.load().part(field);
  }

  @Override
  public void store(RValue value) {
    if (parent == null) {
      generator.flow().set(cell, value);
    } else {
      parent.store(parent.load().with(field, value, parent.type().partCount()));
    }
  }

  @Override
  void findCells(BitSet cells) {
    cells.set(cell);
  }
}
