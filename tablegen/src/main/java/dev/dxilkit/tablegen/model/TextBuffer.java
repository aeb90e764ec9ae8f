package dev.dxilkit.tablegen.model;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing byte string. Unlike a {@code StringBuilder}, it can be written to a stream without a copy. */
public final class TextBuffer {
  private static final int MAX_BYTES = 1 << 30;

  private byte[] bytes = new byte[64];
  private int length;

  public int length() {
    return length;
  }

  /** The bytes themselves, valid up to {@link #length} and until the next append. */
  public byte[] bytes() {
    return bytes;
  }

  /** Drops all but the first bytes. */
  public void truncate(int newLength) {
    length = newLength;
  }

  public TextBuffer append(char c) {
    reserve(1);
    bytes[length++] = (byte) c;
    return this;
  }

  @SuppressWarnings("deprecation") // This getBytes takes the low byte of each character, which is what they stand for.
  public TextBuffer append(String text) {
    int count = text.length();
    reserve(count);
    text.getBytes(0, count, bytes, length);
    length += count;
    return this;
  }

  public TextBuffer append(long number) {
    return number >= 0 && number < 10 ? append((char) ('0' + number)) : append(Long.toString(number));
  }

  public void append(byte[] source, int start, int end) {
    reserve(end - start);
    System.arraycopy(source, start, bytes, length, end - start);
    length += end - start;
  }

  /** Appends one character and then a comma and a space, as in a row of bits. */
  void appendItem(char c) {
    reserve(3);
    byte[] target = bytes;
    int at = length;
    target[at] = (byte) c;
    target[at + 1] = ',';
    target[at + 2] = ' ';
    length = at + 3;
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      grow(count);
    }
  }

  private void grow(int count) {
    Limits.check((long) length + count, MAX_BYTES, "bytes in the text of one record");
    bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, 2L * length + count));
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
  }
}
