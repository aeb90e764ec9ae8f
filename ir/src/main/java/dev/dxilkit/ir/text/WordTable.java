package dev.dxilkit.ir.text;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Finds the one {@link Word} for a range of bytes. */
final class WordTable {
  private @Nullable Word[] buckets;
  private int count;

  WordTable(int textLength) {
    buckets = new Word[Integer.highestOneBit(Math.clamp(textLength / 24, 256, 1 << 18))];
  }

  /** The hash of a spelling, given that of all bytes but the last. The empty spelling has 0. */
  static int hash(int prefix, int lastByte) {
    return (prefix + lastByte) * 0x01000193;
  }

  Word find(String spelling, boolean numbered) {
    byte[] bytes = spelling.getBytes(StandardCharsets.ISO_8859_1);
    return find(bytes, 0, bytes.length, numbered);
  }

  Word find(byte[] bytes, int start, int end, boolean numbered) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = hash(hash, bytes[i]);
    }
    return find(bytes, start, end - start, hash, numbered);
  }

  Word find(byte[] bytes, int start, int length, int hash, boolean numbered) {
    for (Word word = buckets[bucket(hash)]; word != null; word = word.nextInBucket) {
      if (word.hash == hash && word.length == length && word.numbered == numbered && spells(word, bytes, start)) {
        return word;
      }
    }
    if (++count > buckets.length) {
      grow();
    }
    Word word = new Word(bytes, start, length, hash, numbered);
    add(word);
    return word;
  }

  private static boolean spells(Word word, byte[] bytes, int start) {
    byte[] known = word.bytes;
    int shift = start - word.start;
    for (int i = word.start, end = i + word.length; i < end; i++) {
      if (known[i] != bytes[i + shift]) {
        return false;
      }
    }
    return true;
  }

  private int bucket(int hash) {
    return (hash ^ hash >>> 15) & (buckets.length - 1);
  }

  private void add(Word word) {
    int bucket = bucket(word.hash);
    word.nextInBucket = buckets[bucket];
    buckets[bucket] = word;
  }

  private void grow() {
    @Nullable Word[] old = buckets;
    buckets = new Word[old.length * 4];
    for (Word first : old) {
      for (Word word = first; word != null;) {
        Word following = word.nextInBucket;
        add(word);
        word = following;
      }
    }
  }
}
