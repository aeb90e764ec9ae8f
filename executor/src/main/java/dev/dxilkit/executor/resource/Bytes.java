package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.memory.Words;
import java.nio.IntBuffer;
import java.util.Arrays;

/** The memory behind a view. A read outside it gives zero, and a write there is dropped. */
public final class Bytes {
  private final IntBuffer words;
  private final int size;

  Bytes(IntBuffer words, int size) {
    this.words = words;
    this.size = size;
  }

  /** Returns what all writable views of this memory have in common. */
  public Object identity() {
    return words.array();
  }

  int size() {
    return size;
  }

  long read(long address, int length) {
    if (address > size - length) {
      return 0;
    }
    int at = (int) address >> 2;
    return length == Long.BYTES
        ? Words.join(words.get(at), words.get(at + 1))
        : Words.part(words.get(at), (int) address, length);
  }

  void write(long address, int length, long bits) {
    if (address <= size - length) {
      Words.set(words.array(), (int) address, length, bits);
    }
  }

  /** Returns the index of the word at a byte address, or -1 if that is outside. */
  public int wordIndex(long address) {
    return address <= size - Integer.BYTES ? (int) address >> 2 : -1;
  }

  /** Reads 32 bits at a byte address. */
  public int readWord(long address) {
    return address <= size - Integer.BYTES ? words.get((int) address >> 2) : 0;
  }

  /** Writes 32 bits at a byte address. */
  public void writeWord(long address, int word) {
    if (address <= size - Integer.BYTES) {
      words.put((int) address >> 2, word);
    }
  }

  /** Reads {@code count} words from a byte address on. */
  public void readWords(long address, int[] into, int at, int count) {
    int inside = wordsInside(address, count);
    words.get(inside == 0 ? 0 : (int) address >> 2, into, at, inside);
    Arrays.fill(into, at + inside, at + count, 0);
  }

  /** Writes {@code count} words from a byte address on. */
  public void writeWords(long address, int[] values, int at, int count) {
    int inside = wordsInside(address, count);
    words.put(inside == 0 ? 0 : (int) address >> 2, values, at, inside);
  }

  private int wordsInside(long address, int count) {
    return Math.clamp((size - address) >> 2, 0, count);
  }
}
