package dev.dxilkit.dxil.container;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The container's digest: MD5's compression function (RFC 1321) with a last block of its own, which is why the JDK's
 * MD5 cannot compute it.
 */
final class Digest {
  static final int SIZE = 16;

  private static final int BLOCK = 64;
  private static final int[] SINES = new int[64];

  static {
    for (int i = 0; i < SINES.length; i++) {
      SINES[i] = (int) (long) (Math.abs(Math.sin(i + 1)) * 0x1p32);
    }
  }

  private Digest() {}

  static byte[] of(byte[] bytes, int from, int to) {
    int length = to - from;
    int rest = length % BLOCK;
    // The last block starts with the length in bits. The remaining data follows it if it fits, else precedes it.
    boolean shared = rest < BLOCK - 8;
    ByteBuffer tail = ByteBuffer.allocate(shared ? BLOCK : 2 * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    tail.position(shared ? 4 : 0).put(bytes, to - rest, rest).put((byte) 0x80);
    tail.putInt(tail.capacity() - BLOCK, length << 3).putInt(tail.capacity() - 4, length << 1 | 1);
    return digest(bytes, from, to - rest, tail.array());
  }

  /** The ordinary MD5, without the start-up cost of the JDK's security providers. */
  static byte[] md5(byte[] bytes) {
    int rest = bytes.length % BLOCK;
    ByteBuffer tail = ByteBuffer.allocate(rest < BLOCK - 8 ? BLOCK : 2 * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    tail.put(bytes, bytes.length - rest, rest).put((byte) 0x80).putLong(tail.capacity() - 8, bytes.length * 8L);
    return digest(bytes, 0, bytes.length - rest, tail.array());
  }

  /** Takes in whole blocks of data, and then the padded tail. */
  private static byte[] digest(byte[] bytes, int from, int to, byte[] tail) {
    int[] state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    int[] words = new int[BLOCK / 4];
    for (int at = from; at < to; at += BLOCK) {
      compress(state, load(words, bytes, at));
    }
    for (int at = 0; at < tail.length; at += BLOCK) {
      compress(state, load(words, tail, at));
    }
    ByteBuffer digest = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
    digest.asIntBuffer().put(state);
    return digest.array();
  }

  private static int[] load(int[] words, byte[] bytes, int start) {
    for (int i = 0, at = start; i < words.length; i++, at += 4) {
      words[i] = (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }
    return words;
  }

  private static void compress(int[] state, int[] words) {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    for (int i = 0; i < 16; i += 4) {
      a = b + Integer.rotateLeft(a + (d ^ (b & (c ^ d))) + words[i] + SINES[i], 7);
      d = a + Integer.rotateLeft(d + (c ^ (a & (b ^ c))) + words[i + 1] + SINES[i + 1], 12);
      c = d + Integer.rotateLeft(c + (b ^ (d & (a ^ b))) + words[i + 2] + SINES[i + 2], 17);
      b = c + Integer.rotateLeft(b + (a ^ (c & (d ^ a))) + words[i + 3] + SINES[i + 3], 22);
    }
    for (int i = 16; i < 32; i += 4) {
      a = b + Integer.rotateLeft(a + (c ^ (d & (b ^ c))) + words[(5 * i + 1) & 15] + SINES[i], 5);
      d = a + Integer.rotateLeft(d + (b ^ (c & (a ^ b))) + words[(5 * i + 6) & 15] + SINES[i + 1], 9);
      c = d + Integer.rotateLeft(c + (a ^ (b & (d ^ a))) + words[(5 * i + 11) & 15] + SINES[i + 2], 14);
      b = c + Integer.rotateLeft(b + (d ^ (a & (c ^ d))) + words[(5 * i) & 15] + SINES[i + 3], 20);
    }
    for (int i = 32; i < 48; i += 4) {
      a = b + Integer.rotateLeft(a + (b ^ c ^ d) + words[(3 * i + 5) & 15] + SINES[i], 4);
      d = a + Integer.rotateLeft(d + (a ^ b ^ c) + words[(3 * i + 8) & 15] + SINES[i + 1], 11);
      c = d + Integer.rotateLeft(c + (d ^ a ^ b) + words[(3 * i + 11) & 15] + SINES[i + 2], 16);
      b = c + Integer.rotateLeft(b + (c ^ d ^ a) + words[(3 * i + 14) & 15] + SINES[i + 3], 23);
    }
    for (int i = 48; i < 64; i += 4) {
      a = b + Integer.rotateLeft(a + (c ^ (b | ~d)) + words[(7 * i) & 15] + SINES[i], 6);
      d = a + Integer.rotateLeft(d + (b ^ (a | ~c)) + words[(7 * i + 7) & 15] + SINES[i + 1], 10);
      c = d + Integer.rotateLeft(c + (a ^ (d | ~b)) + words[(7 * i + 14) & 15] + SINES[i + 2], 15);
      b = c + Integer.rotateLeft(b + (d ^ (c | ~a)) + words[(7 * i + 5) & 15] + SINES[i + 3], 21);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
  }
}
