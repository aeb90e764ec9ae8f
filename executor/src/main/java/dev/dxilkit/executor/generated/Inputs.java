package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Noise;
import dev.dxilkit.executor.pipeline.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The inputs of one trial. Each is chosen when it is first read, and every later run gets the same bits. */
public final class Inputs {
  private static final int WHOLE = 256;

  private final Map<Spot, Word> words = new LinkedHashMap<>();
  private final long seed;
  /** Of {@link #WHOLE} words, how many are not taken from the parent. */
  private final int changed;
  private final boolean zeros;
  private Map<Spot, Word> parent;

  private record Word(int bits, Guess.Kind kind) {}

  private Inputs(long seed, Map<Spot, Word> parent, int changed, boolean zeros) {
    this.seed = seed;
    this.parent = parent;
    this.changed = changed;
    this.zeros = zeros;
  }

  /** Returns new inputs. */
  public static Inputs of(long seed) {
    return new Inputs(seed, Map.of(), WHOLE, false);
  }

  /** Returns inputs that keep most of these. */
  public Inputs mutate(long newSeed) {
    // Letting go of the older generation keeps a long line of inputs from holding all of its memory.
    parent = Map.of();
    return new Inputs(newSeed, words, WHOLE >> (1 + Noise.below(newSeed, 5)), false);
  }

  /** Returns inputs that keep the given ones of these, and are zero everywhere else. */
  public Inputs keeping(List<Spot> spots) {
    Map<Spot, Word> kept = new HashMap<>();
    for (Spot spot : spots) {
      kept.put(spot, words.get(spot));
    }
    return new Inputs(seed, kept, 0, true);
  }

  int word(Spot spot, Guess guess, Palette palette) {
    Word word = words.get(spot);
    if (word == null) {
      long hash = Noise.mix(seed, spot.hash());
      word = Noise.below(Noise.mix(hash, 0), WHOLE) < changed ? null : parent.get(spot);
      if (word == null) {
        // In half of the trials each resource has a style of its own.
        long style = Noise.mix(seed, (seed & 1) == 0 ? 0 : spot.area().id());
        word = new Word(zeros ? 0 : palette.word(guess, style, hash), guess.kind());
      }
      words.put(spot, word);
    }
    return word.bits();
  }

  /** Replaces one that has been read by its remainder, so that a report shows what the shader got. */
  int reduce(Spot spot, int bound) {
    Word word = Objects.requireNonNull(words.get(spot));
    int bits = Math.floorMod(word.bits(), bound);
    words.put(spot, new Word(bits, word.kind()));
    return bits;
  }

  /** Returns how many have been read. */
  public int size() {
    return words.size();
  }

  /** Returns those that have been read and are not zero, in the order of reading. */
  public List<Spot> nonZero() {
    List<Spot> spots = new ArrayList<>();
    for (Map.Entry<Spot, Word> entry : words.entrySet()) {
      if (entry.getValue().bits() != 0) {
        spots.add(entry.getKey());
      }
    }
    return spots;
  }

  /** Spells the value of one that has been read. */
  public String spell(Spot spot) {
    Word word = Objects.requireNonNull(words.get(spot));
    Format format = switch (word.kind()) {
      case FLOAT -> Format.FLOAT32;
      case FLAGS, HALVES, HIGH_OF_DOUBLE, SHORTS, RANDOM -> Format.HEX32;
      default -> Format.INT32;
    };
    return format.spell(Integer.toUnsignedLong(word.bits()));
  }
}
