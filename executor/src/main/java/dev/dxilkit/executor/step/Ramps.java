package dev.dxilkit.executor.step;

import java.util.Arrays;

/** Finds neighbouring lanes that point at neighbouring words, so that one copy serves them all. */
final class Ramps {
  /** The offsets of the words in 32 KB, which is all the group-shared memory there is, and more than a batch. */
  private static final int[] OFFSETS = new int[1 << 13];

  static {
    for (int i = 0; i < OFFSETS.length; i++) {
      OFFSETS[i] = i * Integer.BYTES;
    }
  }

  private Ramps() {}

  /** Returns a number of lanes, at least one, whose offsets go up by a word each. */
  static int ofWords(int[] offsets, int from, int to) {
    int word = offsets[from] >>> 2;
    if (from + 1 == to || offsets[from + 1] != offsets[from] + Integer.BYTES || word >= OFFSETS.length) {
      return 1;
    }
    int length = Math.min(to - from, OFFSETS.length - word);
    int mismatch = Arrays.mismatch(offsets, from, from + length, OFFSETS, word, word + length);
    return mismatch < 0 ? length : Math.max(1, mismatch);
  }

  /** Tells whether indices of some scale go up by a word each, from the first lane to the last. */
  static boolean isWhole(int[] indices, int scale, int from, int to) {
    int shift = scale == 1 ? 0 : 2;
    // A negative index could wrap round to zero on the way.
    if ((scale != 1 && scale != Integer.BYTES) || indices[from] < 0) {
      return false;
    }
    int start = indices[from] - (OFFSETS[from] >> shift);
    int differences = 0;
    for (int lane = from; lane < to; lane++) {
      differences |= indices[lane] ^ (start + (OFFSETS[lane] >> shift));
    }
    return differences == 0;
  }

  static void move(int[] source, int from, int[] destination, int to, int count) {
    if (count == 1) {
      destination[to] = source[from];
    } else {
      System.arraycopy(source, from, destination, to, count);
    }
  }
}
