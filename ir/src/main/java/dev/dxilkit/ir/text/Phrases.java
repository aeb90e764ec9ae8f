package dev.dxilkit.ir.text;

import org.jspecify.annotations.Nullable;

/**
 * Remembers what recent runs of tokens meant. IR spells out the same few types, masks and flags on nearly every line,
 * and comparing bytes costs far less than reading them again.
 */
final class Phrases<T> {
  private static final int BUCKETS = 64;
  private static final int MAX_CHAIN = 8;

  private record Phrase(int start, int end, Object meaning, @Nullable Phrase older, int chain) {}

  private final Lexer lexer;
  private final @Nullable Phrase[] buckets = new Phrase[BUCKETS];

  Phrases(Lexer lexer) {
    this.lexer = lexer;
  }

  /** If a remembered phrase starts at the current token, moves past it and returns its meaning; otherwise null. */
  @SuppressWarnings("unchecked") // Only remember() stores meanings.
  @Nullable
  T recall() {
    for (Phrase phrase = buckets[bucket(lexer.start)]; phrase != null; phrase = phrase.older) {
      if (lexer.acceptRepeat(phrase.start, phrase.end)) {
        return (T) phrase.meaning;
      }
    }
    return null;
  }

  /** Remembers the tokens from {@code start} up to the current one, whose meaning must not depend on what follows. */
  T remember(int start, T meaning) {
    int bucket = bucket(start);
    Phrase older = buckets[bucket];
    if (older != null && older.chain == MAX_CHAIN) {
      older = null;
    }
    buckets[bucket] = new Phrase(start, lexer.previousEnd, meaning, older, older == null ? 1 : older.chain + 1);
    return meaning;
  }

  /** These bytes tell apart the lengths and the elements of vectors. */
  private int bucket(int start) {
    return (lexer.peek(start + 1) * 7 + lexer.peek(start + 5) * 3 + lexer.peek(start + 6)) & (BUCKETS - 1);
  }
}
