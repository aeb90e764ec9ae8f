package dev.dxilkit.ir.bitstream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads fixed and variable-width integers from bytes, least significant bit first. */
final class BitCursor {
  private final long[] words;
  private final long length;
  private long position;

  BitCursor(byte[] bytes) {
    int whole = bytes.length / 8;
    // The spare word lets any read take two words with no bounds test of its own.
    words = new long[whole + 2];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words, 0, whole);
    for (int i = whole * 8; i < bytes.length; i++) {
      words[whole] |= (bytes[i] & 0xFFL) << (i % 8 * 8);
    }
    length = bytes.length * 8L;
  }

  long position() {
    return position;
  }

  long remaining() {
    return length - position;
  }

  /** Reads 1 to 64 bits. */
  long fixed(int width) {
    long at = position;
    if (at + width > length) {
      throw truncated();
    }
    position = at + width;
    int word = (int) (at >>> 6);
    int shift = (int) at & 63;
    return (words[word] >>> shift | words[word + 1] << 1 << (63 - shift)) & -1L >>> (64 - width);
  }

  /** Reads chunks of 2 to 32 bits, whose top bit says that another follows. */
  long vbr(int width) {
    long more = 1L << (width - 1);
    long chunk = fixed(width);
    long value = chunk & (more - 1);
    for (int shift = width - 1; chunk >= more; shift += width - 1) {
      if (shift >= 64) {
        throw new BitstreamException(position, "a variable-width number has more than 64 bits");
      }
      chunk = fixed(width);
      value |= (chunk & (more - 1)) << shift;
    }
    return value;
  }

  void alignToWord() {
    skip(-position & 31);
  }

  void skip(long bits) {
    if (bits > remaining()) {
      throw truncated();
    }
    position += bits;
  }

  private BitstreamException truncated() {
    return new BitstreamException(position, "the bitcode is truncated: it ends after " + length / 8 + " bytes");
  }
}
