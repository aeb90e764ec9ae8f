package dev.dxilkit.dxil.parts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** A growing run of little-endian bytes. */
final class PartOutput {
  private byte[] bytes = new byte[128];
  private int size;

  PartOutput octet(int value) {
    if (size == bytes.length) {
      bytes = Arrays.copyOf(bytes, size * 2);
    }
    bytes[size++] = (byte) value;
    return this;
  }

  PartOutput word(int value) {
    return octet(value).octet(value >> 8).octet(value >> 16).octet(value >> 24);
  }

  PartOutput bytes(byte[] values) {
    if (size + values.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + values.length));
    }
    System.arraycopy(values, 0, bytes, size, values.length);
    size += values.length;
    return this;
  }

  /** Appends a byte string and a zero, and returns where it starts. */
  int string(String text) {
    int start = size;
    bytes(text.getBytes(ISO_8859_1)).octet(0);
    return start;
  }

  int size() {
    return size;
  }

  PartOutput padToWord() {
    while (size % Integer.BYTES != 0) {
      octet(0);
    }
    return this;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }
}
