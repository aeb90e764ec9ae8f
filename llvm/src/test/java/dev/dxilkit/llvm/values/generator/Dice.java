package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;

/** The source of every choice. */
final class Dice {
  private final Random random = new Random();

  Dice(long seed) {
    // Neighbouring seeds of Random start with similar numbers.
    random.setSeed(new SplittableRandom(seed).nextLong());
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  BigInteger bits(int count) {
    return new BigInteger(count, random);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[below(choices.length)];
  }

  /** Makes a part from a seed of its own, so that leaving it out changes no choice after it. */
  void apart(LongConsumer part) {
    long own = random.nextLong();
    long after = random.nextLong();
    random.setSeed(own);
    part.accept(own);
    random.setSeed(after);
  }
}
