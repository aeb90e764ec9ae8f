package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.pipeline.Format;
import java.util.Arrays;

/** The formats whose channels a shader sees as floats that they are not stored as: normalized, sRGB and packed ones. */
final class Encodings {
  private static final int ALPHA = 3;
  private static final int BYTE_MAX = 255;
  private static final float[] LINEAR_OF_SRGB = new float[BYTE_MAX + 1];
  /** For each stored byte but the last, the linear value from which the next is nearer. */
  private static final double[] SRGB_STEPS = new double[BYTE_MAX];
  /** The floats of 11 and 10 bits are halves without their sign and their last bits. */
  private static final int HALF_MAGNITUDE_BITS = 15;
  private static final int HALF_NAN = 0x7FFF;

  static {
    for (int i = 0; i <= BYTE_MAX; i++) {
      LINEAR_OF_SRGB[i] = (float) toLinear((double) i / BYTE_MAX);
    }
    Arrays.setAll(SRGB_STEPS, i -> toLinear((i + 0.5) / BYTE_MAX));
  }

  private Encodings() {}

  static boolean covers(Format format) {
    return switch (format) {
      case UNORM8, UNORM16, SNORM8, SNORM16, SRGB8, RGB10A2_UNORM, RG11B10_FLOAT -> true;
      default -> false;
    };
  }

  /** Returns the channels of a packed format. */
  static int channels(Format format) {
    return format == Format.RG11B10_FLOAT ? 3 : 4;
  }

  private static int width(Format format, int channel) {
    return switch (format) {
      case RGB10A2_UNORM -> channel == ALPHA ? 2 : 10;
      case RG11B10_FLOAT -> channel == 2 ? 10 : 11;
      default -> format.size() * Byte.SIZE;
    };
  }

  private static int shift(Format format, int channel) {
    return format.isPacked() ? channel * width(format, 0) : 0;
  }

  static float decode(Format format, int channel, long value) {
    int width = width(format, channel);
    int max = (1 << width) - 1;
    int bits = (int) (value >>> shift(format, channel)) & max;
    return switch (format) {
      case SNORM8, SNORM16 -> Math.max(-1, (float) format.toLong(bits) / (max >> 1));
      case RG11B10_FLOAT -> Float.float16ToFloat((short) (bits << (HALF_MAGNITUDE_BITS - width)));
      default -> format == Format.SRGB8 && channel != ALPHA ? LINEAR_OF_SRGB[bits] : (float) bits / max;
    };
  }

  /** Returns a stored value with one channel replaced. A normalized one rounds to nearest, and has 0 for NaN. */
  static long encode(Format format, int channel, double number, long before) {
    int width = width(format, channel);
    int max = (1 << width) - 1;
    double unit = number > 0 ? Math.min(number, 1) : 0;
    long bits = switch (format) {
      case SNORM8, SNORM16 -> (long) (Math.clamp(number, -1, 1) * (max >> 1) + Math.copySign(0.5, number));
      case RG11B10_FLOAT -> (Double.isNaN(number) ? HALF_NAN
          : number > 0 ? Conversion.halfTowardZero(number) : 0) >> (HALF_MAGNITUDE_BITS - width);
      default -> format == Format.SRGB8 && channel != ALPHA
          ? Math.abs(Arrays.binarySearch(SRGB_STEPS, unit) + 1)
          : (long) (unit * max + 0.5);
    };
    int shift = shift(format, channel);
    return (before & ~((long) max << shift)) | (bits & max) << shift;
  }

  private static double toLinear(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : StrictMath.pow((srgb + 0.055) / 1.055, 2.4);
  }
}
