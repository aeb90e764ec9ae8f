package dev.dxilkit.hlsl.text;

import java.util.Arrays;

/** Tokens in order, each with its origin and its offset there. */
public final class TokenList implements TokenSink {
  /** The flag of a token that white space precedes. */
  public static final int SPACED = 1 << 28;
  /** The flag of the first token in a line. */
  public static final int STARTS_LINE = 1 << 29;
  /** The flag of a macro's name that was met within its own expansion, and is never expanded. */
  public static final int INERT = 1 << 30;
  /** The bits of a position that are its offset. */
  public static final int OFFSET = SPACED - 1;

  private Token[] tokens;
  private int[] positions;
  private Origin[] origins;
  private int size;

  public TokenList(int capacity) {
    tokens = new Token[capacity];
    positions = new int[capacity];
    origins = new Origin[capacity];
  }

  public int size() {
    return size;
  }

  public Token token(int index) {
    return tokens[index];
  }

  /** The tokens themselves, with spare room at the end. */
  public Token[] array() {
    return tokens;
  }

  /** The offset with the flags. */
  public int position(int index) {
    return positions[index];
  }

  public Origin origin(int index) {
    return origins[index];
  }

  @Override
  public void add(Token token, int position, Origin origin) {
    reserve(1);
    tokens[size] = token;
    positions[size] = position;
    origins[size++] = origin;
  }

  /** Appends a run of a file's tokens. */
  public void add(LexedFile file, int start, int end, Origin origin) {
    int count = end - start;
    reserve(count);
    System.arraycopy(file.tokens(), start, tokens, size, count);
    System.arraycopy(file.positions(), start, positions, size, count);
    Arrays.fill(origins, size, size + count, origin);
    size += count;
  }

  public void addAll(TokenList other) {
    reserve(other.size);
    System.arraycopy(other.tokens, 0, tokens, size, other.size);
    System.arraycopy(other.positions, 0, positions, size, other.size);
    System.arraycopy(other.origins, 0, origins, size, other.size);
    size += other.size;
  }

  public void setPosition(int index, int position) {
    positions[index] = position;
  }

  /** Drops the tokens from an index on. */
  public void truncate(int length) {
    size = length;
  }

  private void reserve(int more) {
    if (size + more > tokens.length) {
      int capacity = Math.max(size + more, tokens.length * 2);
      tokens = Arrays.copyOf(tokens, capacity);
      positions = Arrays.copyOf(positions, capacity);
      origins = Arrays.copyOf(origins, capacity);
    }
  }

  /** Replaces the token at an index, and the one after it, with one. */
  public void merge(int index, Token token) {
    tokens[index] = token;
    positions[index] &= ~INERT;
    size--;
    System.arraycopy(tokens, index + 2, tokens, index + 1, size - index - 1);
    System.arraycopy(positions, index + 2, positions, index + 1, size - index - 1);
    System.arraycopy(origins, index + 2, origins, index + 1, size - index - 1);
  }

  /** The tokens' text, with a space wherever there was any. */
  public String spelling() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size; i++) {
      text.append(i > 0 && (positions[i] & SPACED) != 0 ? " " : "").append(tokens[i].text());
    }
    return text.toString();
  }
}
