package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.Value;
import java.util.BitSet;

/** A variable that is {@code precise}, or has fields that are: it marks what is stored in them. */
final class PrecisePlace extends LValue {
  private final LValue place;
  private final boolean precise;

  PrecisePlace(LValue place, boolean precise) {
    super(place.generator, place.type());
    this.place = place;
    this.precise = precise;
  }

  static boolean isNeededFor(HlslType type) {
    return type.innermost() instanceof Struct struct && struct.hasPreciseField();
  }

  /** Marks the whole value, or else its precise fields. */
  static void mark(Generator generator, HlslType type, RValue value, boolean whole) {
    if (!whole && !isNeededFor(type)) {
      return;
    }
    for (int i = 0; i < type.partCount(); i++) {
      mark(generator, type.part(i), value.part(i), whole || isPreciseField(type, i));
    }
    if (type instanceof NumericType) {
      for (Value scalar : value.scalars()) {
        generator.markPrecise(scalar);
      }
    }
  }

  private static boolean isPreciseField(HlslType type, int index) {
    return type instanceof Struct struct && struct.fields().get(index).has(Modifier.PRECISE);
  }

  @Override
  public LValue member(int index) {
    return new PrecisePlace(place.member(index), precise || isPreciseField(type(), index));
  }

  @Override
  public LValue element(Value index) {
    return new PrecisePlace(place.element(index), precise);
  }

  @Override
  public Value[] read(int[] picks) {
    return place.read(picks);
  }

  @Override
  public void write(int[] picks, Value[] values) {
    mark(generator, type(), RValue.of(values), precise);
    place.write(picks, values);
  }

  @Override
  public RValue load() {
    return place.load();
  }

  @Override
  public void store(RValue value) {
    mark(generator, type(), value, precise);
    place.store(value);
  }

  @Override
  void findCells(BitSet cells) {
    place.findCells(cells);
  }
}
