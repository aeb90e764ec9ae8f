package dev.dxilkit.executor.memory;

/** Reads and writes values of 1, 2, 4 or 8 bytes. An address is rounded down to its value's size, or to a word. */
public final class Words {
  private Words() {}

  /** Returns zeroed storage for some bytes. */
  public static int[] allocate(int bytes) {
    return new int[Math.ceilDiv(bytes, Integer.BYTES)];
  }

  /** Returns a value's bits, zero-extended. */
  public static long get(int[] words, int address, int size) {
    int at = address >>> 2;
    return size == Long.BYTES ? join(words[at], words[at + 1]) : part(words[at], address, size);
  }

  /** Returns the bits of a value of at most 4 bytes, from the word that holds its address. */
  public static long part(int word, int address, int size) {
    return Integer.toUnsignedLong((word >>> shift(address, size)) & mask(size));
  }

  /** Stores the low bytes of {@code bits}. */
  public static void set(int[] words, int address, int size, long bits) {
    int at = address >>> 2;
    if (size == Long.BYTES) {
      words[at] = (int) bits;
      words[at + 1] = (int) (bits >>> Integer.SIZE);
      return;
    }
    int shift = shift(address, size);
    words[at] = (words[at] & ~(mask(size) << shift)) | (((int) bits & mask(size)) << shift);
  }

  /** Returns the 64-bit value with these halves. */
  public static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | ((long) high << Integer.SIZE);
  }

  private static int shift(int address, int size) {
    return (address & 3 & -size) * Byte.SIZE;
  }

  private static int mask(int size) {
    return -1 >>> (Integer.SIZE - size * Byte.SIZE);
  }
}
