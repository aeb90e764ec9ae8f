package dev.dxilkit.hlsl.text;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Interns tokens. Any number of threads may use it. */
public final class Spellings {
  private final Map<String, Token> byText = new ConcurrentHashMap<>(1 << 14);
  private final AtomicInteger count = new AtomicInteger();
  private final Token[] byKind = new Token[TokenKind.values().length];

  public Spellings() {
    for (TokenKind kind : TokenKind.values()) {
      byKind[kind.ordinal()] = intern(kind, kind.spelling());
    }
  }

  /** The token of a kind that has one spelling, or the end. */
  public Token of(TokenKind kind) {
    return byKind[kind.ordinal()];
  }

  /** The identifier or keyword. */
  public Token word(String text) {
    return intern(TokenKind.IDENTIFIER, text);
  }

  /** The token with this spelling, which has the given kind if it is new. */
  public Token intern(TokenKind kind, String text) {
    Token known = byText.get(text);
    if (known != null) {
      return known;
    }
    Token fresh = new Token(kind, text, count.getAndIncrement());
    known = byText.putIfAbsent(text, fresh);
    return known == null ? fresh : known;
  }

  /** More than any token's {@link Token#id} so far. */
  public int count() {
    return count.get();
  }
}
