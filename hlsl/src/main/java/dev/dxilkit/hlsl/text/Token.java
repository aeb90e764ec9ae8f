package dev.dxilkit.hlsl.text;

import org.jspecify.annotations.Nullable;

/** A spelling. A {@link Spellings} has one token for each, so tokens compare by identity. */
public final class Token {
  private final TokenKind kind;
  private final String text;
  private final int id;
  private Literals.@Nullable Numeral number;

  Token(TokenKind kind, String text, int id) {
    this.kind = kind;
    this.text = text;
    this.id = id;
  }

  public TokenKind kind() {
    return kind;
  }

  public String text() {
    return text;
  }

  /** What a number's spelling says, or null if it is malformed. */
  public Literals.@Nullable Numeral number() {
    if (number == null) {
      number = Literals.number(text);
    }
    return number;
  }

  /** A small number, for tables with an entry for each spelling. */
  public int id() {
    return id;
  }

  @Override
  public String toString() {
    return text;
  }
}
