package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;

/** Converts between the elements of a typed buffer or texture and the values of a shader. */
public final class Texels {
  /** The index of no element. */
  public static final long OUTSIDE = 1L << 32;

  private final View view;
  private final Format format;
  private final int texelSize;
  private final int channels;
  private final Scalar stored;
  private final Scalar type;

  /** Prepares to move values of the given type. */
  public Texels(View view, Scalar type) {
    this.view = view;
    this.type = type;
    // Shaders see a 64-bit channel as two of 32 bits.
    Format declared = view.buffer().format();
    format = declared.size() == Long.BYTES ? Format.UINT32 : declared;
    texelSize = view.buffer().texelSize();
    channels = texelSize / format.size();
    stored = switch (format.size()) {
      case 1 -> Scalar.I8;
      case 2 -> format.isFloat() ? Scalar.F16 : Scalar.I16;
      default -> format.isFloat() ? Scalar.F32 : Scalar.I32;
    };
  }

  /** Returns the index of a texel, or {@link #OUTSIDE}. */
  public static long index(Extent extent, int x, int y, int level) {
    if (level < 0 || level >= extent.mipLevels() || x < 0 || x >= extent.width(level) || y < 0
        || y >= extent.height(level)) {
      return OUTSIDE;
    }
    return extent.texelsBefore(level) + (long) y * extent.width(level) + x;
  }

  /** Reads one channel. Those that the format lacks are 0, 0 and, for alpha, 1. */
  public long load(long element, int channel) {
    if (channel >= channels) {
      return channel < 3 ? 0 : type.isFloat() ? type.encode(1) : 1;
    }
    long bits = view.read(element * texelSize + (long) channel * format.size(), format.size());
    if (type.bits() == stored.bits()) {
      return bits;
    }
    return type.isFloat() ? type.encode(format.toDouble(bits)) : format.toLong(bits) & type.mask();
  }

  /** Writes one channel, if the format has it. An integer that does not fit is clamped. */
  public void store(long element, int channel, long value) {
    if (channel < channels) {
      view.write(element * texelSize + (long) channel * format.size(), format.size(), toStored(value));
    }
  }

  private long toStored(long value) {
    if (type.bits() == stored.bits()) {
      return value;
    }
    if (type.isFloat() && stored.isFloat()) {
      return stored.encode(type.decode(value));
    }
    long max = stored.mask() >>> 1;
    return format.isSigned() ? Math.clamp(type.signed(value), -max - 1, max) : Math.min(value, stored.mask());
  }
}
