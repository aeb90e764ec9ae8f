package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Noise;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.executor.resource.Lookup;
import dev.dxilkit.executor.resource.Range;

/**
 * What a generated texture gives when it is sampled: a continuous function of every operand and of the sampler. So a
 * wrong coordinate shows, and one that is rounded differently hardly does.
 */
final class Pattern {
  private static final int INTEGER_VALUES = 8;

  private Pattern() {}

  /** Pattern 0 is black. */
  static void sample(int pattern, Lookup lookup, Range range, Sampler sampler) {
    Lookup.Form form = lookup.form();
    long seed = Noise.mix(Noise.mix(pattern, sampler.name().hashCode()),
        form.kind().ordinal() * 8L + form.detail().ordinal() * 2L + (form.compares() ? 1 : 0));
    double[] phases = new double[lookup.results().length];
    float[] operands = lookup.operands();
    for (int i = -1; i < operands.length; i++) {
      float operand = i < 0 ? 1 : operands[i];
      if (operand != 0 && Float.isFinite(operand) && counts(i, form, range)) {
        long slopes = Noise.mix(seed, i);
        for (int channel = 0; channel < phases.length; channel++, slopes >>>= Short.SIZE) {
          double slope = (short) slopes * 0x1p-16;
          phases[channel] += operand * (slope + Math.copySign(0.125, slope));
        }
      }
    }
    for (int channel = 0; channel < phases.length; channel++) {
      double wave = 2 * Math.abs(phases[channel] - Math.rint(phases[channel]));
      double value = pattern == 0 ? 0 : shape(pattern & 7, wave);
      lookup.results()[channel] =
          form.type().isFloat() ? form.type().encode(value) : (long) Math.abs(value * INTEGER_VALUES);
    }
  }

  /** A quad's gradients are undefined wherever its lanes part, as they do in most real shaders, so they are left out. */
  private static boolean counts(int operand, Lookup.Form form, Range range) {
    if (operand < Lookup.OFFSETS) {
      return operand < range.coordinates();
    }
    boolean wantsLevel = form.kind() == Lookup.Kind.LEVEL || form.kind() == Lookup.Kind.CLAMPED_LEVEL;
    return operand < Lookup.DDX || operand >= Lookup.BIAS || form.detail() != Lookup.Detail.QUAD || wantsLevel;
  }

  /** Some textures have areas of exactly 0 and 1, some have signs, and some are dark or bright. */
  private static double shape(int style, double wave) {
    return switch (style) {
      case 0 -> Math.clamp(2 * wave - 0.5, 0, 1);
      case 1 -> 2 * wave - 1;
      case 2 -> 4 * wave;
      case 3 -> wave * wave * wave;
      default -> wave;
    };
  }
}
