package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;

/** Converts between the elements of a typed buffer or texture and the values of a shader. */
final class Texels {
  /** The index of no element. */
  static final long OUTSIDE = 1L << 32;

  private final Bytes bytes;
  private final Format format;
  private final int texelSize;
  private final int channels;
  private final Scalar stored;

  Texels(Bytes bytes, Buffer buffer) {
    this.bytes = bytes;
    // Shaders see a 64-bit channel as two of 32 bits.
    format = buffer.format().size() == Long.BYTES ? Format.UINT32 : buffer.format();
    texelSize = buffer.texelSize();
    channels = texelSize / format.size();
    stored = switch (format.size()) {
      case 1 -> Scalar.I8;
      case 2 -> format.isFloat() ? Scalar.F16 : Scalar.I16;
      default -> format.isFloat() ? Scalar.F32 : Scalar.I32;
    };
  }

  /** Tells whether a channel is a word that needs no conversion. */
  boolean isPlainWord(int channel) {
    return stored.bits() == Integer.SIZE && channel < channels;
  }

  /** Reads one channel. Those that the format lacks are 0, 0 and, for alpha, 1. */
  long load(long element, int channel, Scalar type) {
    if (channel >= channels) {
      return channel < 3 ? 0 : type.isFloat() ? type.encode(1) : 1;
    }
    long bits = bytes.read(element * texelSize + (long) channel * format.size(), format.size());
    if (type.bits() == stored.bits()) {
      return bits;
    }
    return type.isFloat() ? type.encode(format.toDouble(bits)) : format.toLong(bits) & type.mask();
  }

  /** Reads the bits of a whole element. */
  long raw(long element, Scalar type) {
    return bytes.read(element * texelSize, type.bytes());
  }

  /** Writes one channel, if the format has it. An integer that does not fit is clamped. */
  void store(long element, int channel, Scalar type, long value) {
    if (channel < channels) {
      bytes.write(element * texelSize + (long) channel * format.size(), format.size(), toStored(type, value));
    }
  }

  private long toStored(Scalar type, long value) {
    if (type.bits() == stored.bits()) {
      return value;
    }
    if (type.isFloat() && stored.isFloat()) {
      return stored == Scalar.F16 ? Conversion.halfTowardZero(type.decode(value)) : stored.encode(type.decode(value));
    }
    long max = stored.mask() >>> 1;
    return format.isSigned() ? Math.clamp(type.signed(value), -max - 1, max) : Math.min(value, stored.mask());
  }
}
