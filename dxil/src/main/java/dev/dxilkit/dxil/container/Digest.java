package dev.dxilkit.dxil.container;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The container's digest: MD5's compression function (RFC 1321) with a last block of its own, which is why the JDK's MD5
 * cannot compute it.
 */
final class Digest {
  static final int SIZE = 16;

  private static final int[] SHIFTS = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
  private static final int[] SINES = new int[64];

  static {
    for (int i = 0; i < SINES.length; i++) {
      SINES[i] = (int) (long) (Math.abs(Math.sin(i + 1)) * 0x1p32);
    }
  }

  private Digest() {}

  static byte[] of(byte[] bytes, int from, int to) {
    int length = to - from;
    int rest = length % 64;
    // The last block starts with the length in bits. The rest of the data follows it if there is room, else precedes it.
    boolean shared = rest < 56;
    ByteBuffer padded = ByteBuffer.allocate(length - rest + (shared ? 64 : 128)).order(ByteOrder.LITTLE_ENDIAN);
    padded.put(bytes, from, length - rest);
    padded.position(padded.position() + (shared ? 4 : 0)).put(bytes, to - rest, rest).put((byte) 0x80);
    padded.putInt(padded.capacity() - 64, length << 3).putInt(padded.capacity() - 4, length << 1 | 1);
    return compress(padded);
  }

  /** The ordinary MD5, without the start-up cost of the JDK's security providers. */
  static byte[] md5(byte[] bytes) {
    ByteBuffer padded = ByteBuffer.allocate((bytes.length + 72) / 64 * 64).order(ByteOrder.LITTLE_ENDIAN);
    return compress(padded.put(bytes).put((byte) 0x80).putLong(padded.capacity() - 8, bytes.length * 8L));
  }

  private static byte[] compress(ByteBuffer padded) {
    int[] words = new int[padded.capacity() / 4];
    padded.rewind().asIntBuffer().get(words);

    int[] state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    for (int block = 0; block < words.length; block += 16) {
      compress(state, words, block);
    }
    ByteBuffer digest = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
    digest.asIntBuffer().put(state);
    return digest.array();
  }

  private static void compress(int[] state, int[] words, int block) {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    for (int step = 0; step < 64; step++) {
      int round = step >> 4;
      int mixed = switch (round) {
        case 0 -> ((b & c) | (~b & d)) + words[block + step];
        case 1 -> ((b & d) | (c & ~d)) + words[block + ((5 * step + 1) & 15)];
        case 2 -> (b ^ c ^ d) + words[block + ((3 * step + 5) & 15)];
        default -> (c ^ (b | ~d)) + words[block + ((7 * step) & 15)];
      };
      int next = b + Integer.rotateLeft(a + mixed + SINES[step], SHIFTS[round * 4 + (step & 3)]);
      a = d;
      d = c;
      c = b;
      b = next;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
  }
}
