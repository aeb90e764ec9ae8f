package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.math.Variation;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of one run on generated inputs, which its resources and its stage share. */
final class Trial {
  /** A lookup in a hash table costs about as much as this many lanes of arithmetic. */
  private static final int LOOKUP_WORK = 16;
  /** The most places that one run may read and write, which bounds its memory. */
  private static final int MOST_PLACES = 400_000;

  private final Machine machine;
  private final Palette palette;
  private final @Nullable Guess[] guesses;
  private final Map<Spot, History> histories = new HashMap<>();
  private Inputs inputs = Inputs.of(0);
  private Outputs outputs = new Outputs();
  /** How many inputs earlier runs had read. */
  private int inherited;
  private int epoch;

  Trial(Machine machine, Palette palette) {
    this.machine = machine;
    this.palette = palette;
    guesses = new Guess[machine.program().reads().size()];
  }

  void start(Inputs next, @Nullable Variation variation) {
    machine.reset(variation);
    inputs = next;
    inherited = next.size();
    outputs = new Outputs();
    histories.clear();
    epoch = 0;
  }

  Machine machine() {
    return machine;
  }

  Outputs outputs() {
    return outputs;
  }

  int input(Spot spot, Guess guess) {
    spend(1);
    return inputs.word(spot, guess, palette);
  }

  int inputBelow(int bound, Spot spot, Guess guess) {
    int word = input(spot, guess);
    return word >= 0 && word < bound ? word : inputs.reduce(spot, bound);
  }

  /** Returns an input without counting the work, which is also safe after the run. */
  int initial(Spot spot, Guess guess) {
    return inputs.word(spot, guess, palette);
  }

  /** Returns an input that stands alone, and so is kept as a word whatever its type. */
  long input(Spot spot, Guess guess, Scalar type) {
    return fromWord(Integer.toUnsignedLong(input(spot, guess.readAs(type))), type);
  }

  static long fromWord(long word, Scalar type) {
    return type.isFloat() && type != Scalar.F32 ? type.encode(Scalar.F32.decode(word)) : word & type.mask();
  }

  void spend(int lookups) {
    int places = inputs.size() - inherited + outputs.values().size() + histories.size() / 4;
    if (places > MOST_PLACES) {
      throw new Fault(0, "has touched more than " + MOST_PLACES + " words of memory");
    }
    // A large table misses the cache.
    machine.budget().add(lookups * LOOKUP_WORK * (1 + Math.min(3, places >> 13)));
  }

  Guess guess(int read) {
    if (read < 0) {
      return Guess.of(Guess.Kind.INTEGER);
    }
    Guess guess = guesses[read];
    if (guess == null) {
      guess = Guess.of(machine.program().reads().get(read));
      guesses[read] = guess;
    }
    return guess;
  }

  void passBarrier() {
    epoch++;
  }

  /** Notes an access, and returns its result. In a varied run, one that depends on the threads' order is undefined. */
  long access(AccessKind kind, Spot spot, int lane, Scalar type, long bits) {
    if (machine.variation() == null) {
      return bits;
    }
    History history = history(spot);
    if (kind == AccessKind.STORE) {
      history.store(lane, epoch, bits);
      return bits;
    }
    boolean uncertain = kind == AccessKind.LOAD
        ? history.isUncertain(epoch, machine.active())
        : history.update(lane, epoch, machine.active());
    return uncertain ? machine.undefined(type, spot.hash() + lane) : bits;
  }

  History history(Spot spot) {
    return histories.computeIfAbsent(spot, key -> new History());
  }

  /** Makes the words of resources that threads fought over undefined. */
  void finish() {
    for (Map.Entry<Spot, History> entry : histories.entrySet()) {
      if (entry.getValue().isContested()) {
        outputs.values().replace(entry.getKey(), machine.undefined(Scalar.I32, entry.getKey().hash()));
      }
    }
  }
}
