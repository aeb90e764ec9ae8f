package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Value;
import java.util.Arrays;
import java.util.BitSet;

/** A row or a component at a computed index, reached by selects. */
final class Chosen extends NumberPlace {
  private final LValue whole;
  private final Value index;
  private final int width;
  private final int count;

  Chosen(Generator generator, LValue whole, Value index) {
    super(generator, ((NumericType) whole.type()).element());
    this.whole = whole;
    this.index = index;
    this.width = (int) type().leafCount();
    this.count = (int) whole.type().leafCount() / width;
  }

  @Override
  public Value[] read(int[] picks) {
    Value[] choices = whole.read(everyChoice(picks));
    Value[] values = new Value[picks.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = generator.code().choose(index, Arrays.copyOfRange(choices, i * count, (i + 1) * count));
    }
    return values;
  }

  @Override
  public void write(int[] picks, Value[] values) {
    Code code = generator.code();
    if (index instanceof ConstantInt) {
      whole.subscript(index).write(picks, values);
      return;
    }
    int[] every = everyChoice(picks);
    Value[] updated = whole.read(every).clone();
    for (int i = 0; i < updated.length; i++) {
      Value chosen = code.compare(Predicate.EQ, index, Constants.i32(i % count));
      updated[i] = code.select(chosen, values[i / count], updated[i]);
    }
    whole.write(every, updated);
  }

  private int[] everyChoice(int[] picks) {
    int[] every = new int[picks.length * count];
    for (int i = 0; i < every.length; i++) {
      every[i] = i % count * width + picks[i / count];
    }
    return every;
  }

  @Override
  void findCells(BitSet cells) {
    whole.findCells(cells);
  }
}
