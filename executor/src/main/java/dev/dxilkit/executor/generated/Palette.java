package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Noise;
import dev.dxilkit.executor.math.Scalar;
import java.util.List;

/**
 * Makes up plausible words. Random bits would give NaNs and endless loops, so most are small integers and moderate
 * floats. A style narrows them further, since many paths need several inputs to be alike.
 */
final class Palette {
  private static final int STYLES = 8;

  private final List<Integer> compared;

  /** Takes the integers that the shader compares anything with. */
  Palette(List<Integer> compared) {
    this.compared = compared;
  }

  int word(Guess guess, long style, long hash) {
    long roll = Noise.mix(hash, 1);
    if (!guess.constants().isEmpty() && Noise.below(roll, 4) == 0) {
      return near(guess, Noise.mix(hash, 2));
    }
    return switch (guess.kind()) {
      case INTEGER -> integer(Noise.below(style, STYLES), hash);
      case COUNT -> (roll & 7) == 0 ? Noise.below(hash, 300) : Noise.below(hash, 5) + ((style & 3) == 0 ? 0 : 1);
      case FLAGS -> flags(Noise.below(Noise.mix(style, 2), STYLES), hash);
      case HALVES -> (int) (Scalar.F16.encode(real(style, hash)) | Scalar.F16.encode(real(style, roll)) << Short.SIZE);
      case FLOAT -> (int) Scalar.F32.encode(real(style, hash));
      case HIGH_OF_DOUBLE -> (int) (Scalar.F64.encode(real(style, hash)) >>> Integer.SIZE);
      case HIGH_OF_LONG -> (roll & 3) == 0 ? (int) hash : 0;
      case SHORTS -> Noise.below(hash, 9) | Noise.below(Noise.mix(hash, 2), 9) << Short.SIZE;
      case RANDOM -> (int) hash;
      case SIZE -> (roll & 1) == 0 ? 4 << Noise.below(hash, 8) : 1 + Noise.below(hash, 200);
      case GROUP -> Noise.below(hash, (style & 4) == 0 ? 1 : (roll & 3) == 0 ? 20 : 3);
      case WAVE_SIZE -> (roll & 1) == 0 ? 0 : 4 << Noise.below(hash, 6);
      case RARELY -> Noise.below(hash, 8) == 0 ? 1 : 0;
      case USUALLY -> Noise.below(hash, 5) == 0 ? 0 : 1;
    };
  }

  /** Returns a constant that the word is compared with, or a value on either side of it. */
  private static int near(Guess guess, long hash) {
    int constant = guess.constants().get(Noise.below(hash, guess.constants().size()));
    int side = (hash & 1) == 0 ? 0 : ((int) hash & 2) - 1;
    if (guess.kind() != Guess.Kind.FLOAT) {
      return constant == 0 ? Math.abs(side) : constant + side;
    }
    float value = Float.intBitsToFloat(constant);
    return Float.floatToIntBits(value + side * Math.max(Math.abs(value) / 4, 0.125f));
  }

  private int integer(int style, long hash) {
    long next = Noise.mix(hash, 3);
    return switch (style) {
      case 0 -> Noise.below(hash, 3);
      case 1 -> 1 + Noise.below(hash, 4);
      case 2 -> Noise.below(hash, 9);
      case 3 -> 1 + Noise.below(hash, 40);
      case 4 -> (next & 1) == 0 ? Noise.below(hash, 4) : 64 + Noise.below(hash, 2000);
      case 5 -> switch ((int) next & 7) {
        case 0 -> -1 - Noise.below(hash, 3);
        case 1, 2 -> compared.isEmpty() ? 0 : compared.get(Noise.below(hash, compared.size()));
        default -> Noise.below(hash, 5);
      };
      default -> integer(Noise.below(next, 6), next);
    };
  }

  private int flags(int style, long hash) {
    int bits = (int) hash;
    int more = (int) (hash >>> Integer.SIZE);
    return switch (style) {
      case 0, 1 -> bits;
      case 2 -> bits & more;
      case 3 -> bits | more;
      case 4 -> bits & 0x0303_0303;
      case 5 -> bits & 0x0007_0007;
      case 6 -> integer(STYLES, hash);
      default -> flags(Noise.below(Noise.mix(hash, 3), 7), Noise.mix(hash, 4));
    };
  }

  private static double real(long style, long hash) {
    double unit = Noise.unit(hash);
    long next = Noise.mix(hash, 3);
    return switch (Noise.below(Noise.mix(style, 1), STYLES)) {
      case 0, 1 -> unit;
      case 2 -> 2 * unit - 1;
      case 3 -> Math.scalb(1 + unit, Noise.below(next, 10) - 5);
      case 4 -> Math.scalb(unit - 0.5, Noise.below(next, 8) - 1);
      case 5 -> unit * unit / 2;
      case 6 -> (next & 3) == 0 ? Noise.below(next, 2) : 1.5 * unit - 0.25;
      default -> real(next, Noise.mix(hash, 4));
    };
  }
}
