package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Some components of a number, as a swizzle or a constant subscript names them. */
public final class Components extends NumberPlace {
  private final LValue whole;
  private final int[] picks;

  Components(Generator generator, NumericType type, LValue whole, int[] picks) {
    super(generator, type);
    this.whole = whole;
    this.picks = picks;
  }

  /** The number, which is itself no {@code Components}. */
  public LValue whole() {
    return whole;
  }

  /** Which component of the {@link #whole} one of these is. */
  public int pick(int component) {
    return picks[component];
  }

  @Override
  public Value[] read(int[] wanted) {
    return whole.read(through(wanted));
  }

  @Override
  public void write(int[] wanted, Value[] values) {
    whole.write(through(wanted), values);
  }

  @Override
  public @Nullable Value pointer(int component) {
    return whole.pointer(picks[component]);
  }

  @Override
  public LValue components(NumericType result, int[] wanted) {
    return new Components(generator, result, whole, through(wanted));
  }

  /** Leaves the choice to the whole number, which knows how to write one component alone. */
  @Override
  public LValue computedComponent(Value index) {
    if (!(whole.type() instanceof NumericType numeric) || numeric.isScalar()) {
      return super.computedComponent(index);
    }
    Code code = generator.code();
    Value[] choices = new Value[picks.length];
    boolean oneRow = true;
    for (int i = 0; i < picks.length; i++) {
      choices[i] = Constants.i32(picks[i] % numeric.columns());
      oneRow &= picks[i] / numeric.columns() == picks[0] / numeric.columns();
    }
    if (!oneRow) {
      return super.computedComponent(index);
    }
    LValue row = numeric.isMatrix() ? whole.computedComponent(Constants.i32(picks[0] / numeric.columns())) : whole;
    int[] wholeRow = all(numeric.columns());
    boolean inOrder = picks.length == wholeRow.length;
    for (int i = 0; inOrder && i < picks.length; i++) {
      inOrder = picks[i] % numeric.columns() == i;
    }
    return row.computedComponent(inOrder ? index : code.choose(index, choices));
  }

  @Override
  void findCells(BitSet cells) {
    whole.findCells(cells);
  }

  private int[] through(int[] wanted) {
    int[] composed = new int[wanted.length];
    for (int i = 0; i < wanted.length; i++) {
      composed[i] = picks[wanted[i]];
    }
    return composed;
  }
}
