package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;

/** Converts between the elements of a typed buffer or texture and the values of a shader. */
public final class Texels {
  /** The index of no element. */
  static final long OUTSIDE = 1L << 32;

  private final Bytes bytes;
  private final Format format;
  private final int texelSize;
  private final int channels;
  private final Scalar stored;
  private final boolean encoded;

  Texels(Bytes bytes, Buffer buffer) {
    this.bytes = bytes;
    // Shaders see a 64-bit channel as two of 32 bits.
    format = buffer.format().size() == Long.BYTES ? Format.UINT32 : buffer.format();
    texelSize = buffer.texelSize();
    encoded = Encodings.covers(format);
    channels = format.isPacked() ? Encodings.channels(format) : texelSize / format.size();
    stored = switch (format.size()) {
      case 1 -> Scalar.I8;
      case 2 -> format.isFloat() ? Scalar.F16 : Scalar.I16;
      default -> format.isFloat() ? Scalar.F32 : Scalar.I32;
    };
  }

  /** Returns the channels of a buffer, which cannot be written. */
  public static Texels of(Buffer buffer) {
    return new Texels(new Bytes(buffer.words(0), buffer.size()), buffer);
  }

  /** Tells whether a shader sees a format's channels as floats that they are not stored as. */
  public static boolean isEncoded(Format format) {
    return Encodings.covers(format);
  }

  int channels() {
    return channels;
  }

  int channelBytes() {
    return format.isPacked() ? 1 : format.size();
  }

  /** Tells whether a channel is a word that needs no conversion. */
  boolean isPlainWord(int channel) {
    return stored.bits() == Integer.SIZE && channel < channels && !encoded;
  }

  private long address(long element, int channel) {
    return element * texelSize + (format.isPacked() ? 0 : (long) channel * format.size());
  }

  /** Reads one channel. Those that the format lacks are 0, 0 and, for alpha, 1. */
  public long load(long element, int channel, Scalar type) {
    if (channel >= channels) {
      return channel < 3 ? 0 : type.isFloat() ? type.encode(1) : 1;
    }
    long bits = bytes.read(address(element, channel), format.size());
    if (encoded) {
      return requireFloat(type).encode(Encodings.decode(format, channel, bits));
    }
    if (type.bits() == stored.bits()) {
      return bits;
    }
    return type.isFloat() ? type.encode(format.toDouble(bits)) : format.toLong(bits) & type.mask();
  }

  /** Reads one channel as a number. */
  public double number(long element, int channel) {
    if (channel >= channels) {
      return channel < 3 ? 0 : 1;
    }
    long bits = bytes.read(address(element, channel), format.size());
    if (encoded) {
      return Encodings.decode(format, channel, bits);
    }
    return stored.bits() == Integer.SIZE ? Float.intBitsToFloat((int) bits) : format.toDouble(bits);
  }

  /** Reads the bits of a whole element. */
  long raw(long element, Scalar type) {
    return bytes.read(element * texelSize, type.bytes());
  }

  /** Writes one channel, if the format has it. An integer that does not fit is clamped. */
  public void store(long element, int channel, Scalar type, long value) {
    if (channel < channels) {
      long address = address(element, channel);
      long bits = encoded
          ? Encodings.encode(format, channel, requireFloat(type).decode(value), bytes.read(address, format.size()))
          : toStored(type, value);
      bytes.write(address, format.size(), bits);
    }
  }

  private Scalar requireFloat(Scalar type) {
    if (!type.isFloat()) {
      throw new Misuse("has the format " + format + ", which holds no integers");
    }
    return type;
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
