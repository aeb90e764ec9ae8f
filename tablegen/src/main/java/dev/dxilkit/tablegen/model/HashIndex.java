package dev.dxilkit.tablegen.model;

/**
 * Finds numbered entries by their hash, and leaves comparing them to the caller. Hashes and numbers lie side by side in
 * one array, so that a miss, and growing, touch no entry.
 */
final class HashIndex {
  /** Pairs of a hash and an entry's number plus one. */
  private int[] table = new int[1 << 13];
  private int shift = Integer.numberOfLeadingZeros(table.length - 1);
  private int size;

  /** The first probe that has this hash or is free. */
  int first(int hash) {
    // The last two bits are not scattered: names that count upwards then share a line of the processor's cache.
    return scan(((((hash >>> 2) * 0x9E3779B1) >>> shift) & ~7) | ((hash & 3) << 1), hash);
  }

  /** The next such probe. */
  int next(int probe, int hash) {
    return scan((probe + 2) & (table.length - 1), hash);
  }

  private int scan(int start, int hash) {
    int[] pairs = table;
    int probe = start;
    while (pairs[probe + 1] != 0 && pairs[probe] != hash) {
      probe = (probe + 2) & (pairs.length - 1);
    }
    return probe;
  }

  /** The entry at a probe, or -1 if it is free. */
  int entry(int probe) {
    return table[probe + 1] - 1;
  }

  /** Fills a free probe. */
  void put(int probe, int hash, int entry) {
    table[probe] = hash;
    table[probe + 1] = entry + 1;
    if (++size * 4 > table.length) {
      grow();
    }
  }

  private void grow() {
    int[] old = table;
    table = new int[old.length * 4];
    shift -= 2;
    for (int i = 0; i < old.length; i += 2) {
      if (old[i + 1] != 0) {
        int probe = first(old[i]);
        while (entry(probe) >= 0) {
          probe = next(probe, old[i]);
        }
        table[probe] = old[i];
        table[probe + 1] = old[i + 1];
      }
    }
  }
}
