package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.Value;
import java.util.BitSet;

/** The first fields or elements of an aggregate, as an aggregate of their own. */
final class LeadingPlace extends LValue {
  private final LValue whole;

  private LeadingPlace(LValue whole, HlslType type) {
    super(whole.generator, type);
    this.whole = whole;
  }

  /** The start of a number or an aggregate. Of a matrix that is the top left corner. */
  static LValue of(LValue whole, HlslType type) {
    if (type.equals(whole.type())) {
      return whole;
    }
    if (!(type instanceof NumericType part)) {
      return new LeadingPlace(whole, type);
    }
    int[] picks = new int[part.size()];
    for (int i = 0; i < picks.length; i++) {
      picks[i] = i / part.columns() * ((NumericType) whole.type()).columns() + i % part.columns();
    }
    return whole.components(part, picks);
  }

  @Override
  public LValue member(int index) {
    return of(whole.member(index), type().part(index));
  }

  @Override
  public LValue element(Value index) {
    return whole.element(index);
  }

  @Override
  public Value[] read(int[] picks) {
    throw new IllegalStateException(type() + " is no number");
  }

  @Override
  public boolean isUnchanging() {
    return whole.isUnchanging();
  }

  @Override
  void findCells(BitSet cells) {
    whole.findCells(cells);
  }
}
