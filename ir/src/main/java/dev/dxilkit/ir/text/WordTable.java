package dev.dxilkit.ir.text;

import java.util.Arrays;

/** Finds the one {@link Word} for a range of bytes. */
final class WordTable {
  private static final int FIRST_CAPACITY = 256;

  private Word[] words = new Word[FIRST_CAPACITY];
  /** By hash, one more than a word's index, or 0; a word whose slot is taken has the next free one. */
  private int[] slots = new int[2 * FIRST_CAPACITY];
  private int shift = Integer.numberOfLeadingZeros(slots.length - 1);
  private int count;

  /** The hash of a spelling, given that of all bytes but the last. The empty spelling has 0. */
  static int hash(int prefix, int lastByte) {
    return prefix * 131 + lastByte;
  }

  /** The word with this {@link Word#index}. */
  Word get(int index) {
    return words[index];
  }

  Word find(byte[] bytes, int start, int end, boolean numbered) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = hash(hash, bytes[i]);
    }
    return find(bytes, start, end, hash, numbered);
  }

  Word find(byte[] bytes, int start, int end, int hash, boolean numbered) {
    for (int slot = firstSlot(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      Word word = words[slots[slot] - 1];
      if (word.hash == hash && word.numbered == numbered && word.spells(bytes, start, end)) {
        return word;
      }
    }
    return add(new Word(count, Arrays.copyOfRange(bytes, start, end), hash, numbered));
  }

  /** Multiplying spreads names that differ only in their last digits. */
  private int firstSlot(int hash) {
    return (hash * 0x9E3779B9) >>> shift;
  }

  private Word add(Word word) {
    if (count == words.length) {
      words = Arrays.copyOf(words, 2 * count);
      slots = new int[4 * count];
      shift--;
      for (int i = 0; i < count; i++) {
        file(words[i]);
      }
    }
    words[count++] = word;
    file(word);
    return word;
  }

  private void file(Word word) {
    int slot = firstSlot(word.hash);
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = word.index + 1;
  }
}
