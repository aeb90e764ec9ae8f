package dev.dxilkit.hlsl.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.EnumSet;

/** Splits a text into preprocessing tokens. It reports nothing, since the text may lie in a skipped branch. */
public final class Lexer {
  private static final int END_OF_FILE_MARK = 0x1a;
  /** The punctuators by their first character, longest first. */
  private static final TokenKind[][] PUNCTUATORS = punctuators();

  private final Spellings spellings;
  private final byte[] original;
  private byte[] bytes;
  private int length;
  /** For each line that a backslash continues: where that was in {@link #bytes}, and the bytes removed so far. */
  private int[] splices = {};
  private int spliceCount;
  private int nextSplice;
  private int at;
  private int flags = TokenList.STARTS_LINE;
  private int unclosedComment = -1;

  private Lexer(Spellings spellings, byte[] bytes) {
    this.spellings = spellings;
    this.original = bytes;
    this.bytes = bytes;
    this.length = bytes.length;
  }

  public static LexedFile lex(Spellings spellings, byte[] bytes) {
    return new Lexer(spellings, bytes).lex();
  }

  private static TokenKind[][] punctuators() {
    TokenKind[][] table = new TokenKind[128][0];
    for (int size = 3; size > 0; size--) {
      for (TokenKind kind : EnumSet.range(TokenKind.OPEN_PAREN, TokenKind.SHIFT_RIGHT_ASSIGN)) {
        if (kind.spelling().length() == size) {
          int first = kind.spelling().charAt(0);
          table[first] = Arrays.copyOf(table[first], table[first].length + 1);
          table[first][table[first].length - 1] = kind;
        }
      }
    }
    return table;
  }

  private LexedFile lex() {
    joinContinuedLines();
    Token[] tokens = new Token[length / 4 + 2];
    int[] positions = new int[tokens.length];
    int[] directives = new int[16];
    int count = 0;
    int directiveCount = 0;
    for (boolean more = true; more; count++) {
      skipSpace();
      more = at < length;
      if (count == tokens.length) {
        tokens = Arrays.copyOf(tokens, count * 2);
        positions = Arrays.copyOf(positions, count * 2);
      }
      positions[count] = originalOffset() | (more ? flags : TokenList.STARTS_LINE);
      tokens[count] = more ? token() : spellings.of(TokenKind.END);
      if (!more || ((flags & TokenList.STARTS_LINE) != 0 && tokens[count].kind() == TokenKind.HASH)) {
        if (directiveCount == directives.length) {
          directives = Arrays.copyOf(directives, directiveCount * 2);
        }
        directives[directiveCount++] = count;
      }
      flags = 0;
    }
    return new LexedFile(original, Arrays.copyOf(tokens, count), Arrays.copyOf(positions, count),
        Arrays.copyOf(directives, directiveCount), unclosedComment);
  }

  private void joinContinuedLines() {
    String text = new String(original, ISO_8859_1);
    int copied = 0;
    int removed = 0;
    for (int slash = text.indexOf('\\'); slash >= 0; slash = text.indexOf('\\', slash + 1)) {
      int end = slash + 1;
      while (end < original.length && (original[end] == ' ' || original[end] == '\t')) {
        end++;
      }
      if (end < original.length && isLineEnd(original[end])) {
        bytes = removed == 0 ? new byte[original.length] : bytes;
        System.arraycopy(original, copied, bytes, copied - removed, slash - copied);
        splices = spliceCount < splices.length ? splices : Arrays.copyOf(splices, spliceCount * 2 + 16);
        splices[spliceCount++] = slash - removed;
        copied = end + 1;
        removed += copied - slash;
        splices[spliceCount++] = removed;
      }
    }
    if (removed > 0) {
      System.arraycopy(original, copied, bytes, copied - removed, original.length - copied);
      length -= removed;
    }
  }

  private int originalOffset() {
    while (nextSplice < spliceCount && splices[nextSplice] <= at) {
      nextSplice += 2;
    }
    return nextSplice == 0 ? at : at + splices[nextSplice - 1];
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  private int peek(int index) {
    return index < length ? bytes[index] : '\n';
  }

  private void skipSpace() {
    while (at < length) {
      int c = bytes[at];
      if (c == ' ' || c == '\t' || c == '\f' || c == 0xb || c == END_OF_FILE_MARK) {
        at++;
      } else if (isLineEnd(c)) {
        at++;
        flags |= TokenList.STARTS_LINE;
      } else if (c == '/' && peek(at + 1) == '/') {
        while (at < length && !isLineEnd(bytes[at])) {
          at++;
        }
      } else if (c == '/' && peek(at + 1) == '*') {
        skipComment();
      } else if (c < 0 && isUnicodeSpace(character(at))) {
        at += width(character(at));
      } else {
        return;
      }
      flags |= TokenList.SPACED;
    }
  }

  private void skipComment() {
    int end = at + 3;
    while (end < length && (bytes[end] != '/' || bytes[end - 1] != '*')) {
      end++;
    }
    if (end >= length) {
      unclosedComment = originalOffset();
    }
    at = Math.min(end + 1, length);
  }

  /** A byte-order mark is met within files that were joined. */
  private static boolean isUnicodeSpace(int character) {
    return Character.isSpaceChar(character) || character == 0xfeff;
  }

  private int character(int index) {
    return new String(bytes, index, Math.min(4, length - index), UTF_8).codePointAt(0);
  }

  /** The bytes of a character that is not ASCII; 1 for a byte that is not UTF-8. */
  private static int width(int character) {
    return character == 0xfffd ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(int c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '$';
  }

  private Token token() {
    int start = at;
    int c = bytes[at];
    if (isLetter(c) || (c < 0 && Character.isLetter(character(at)))) {
      for (; isLetter(c) || isDigit(c) || (c < 0 && Character.isLetterOrDigit(character(at))); c = peek(at)) {
        at += c < 0 ? width(character(at)) : 1;
      }
      return spelled(TokenKind.IDENTIFIER, start);
    }
    if (isDigit(c) || (c == '.' && isDigit(peek(at + 1)))) {
      skipNumber();
      return spelled(TokenKind.NUMBER, start);
    }
    if (c == '"' || c == '\'') {
      int end = at + 1;
      while (peek(end) != c && !isLineEnd(peek(end))) {
        end += peek(end) == '\\' ? 2 : 1;
      }
      boolean closed = peek(end) == c;
      at = closed ? end + 1 : at + 1;
      return spelled(!closed ? TokenKind.STRAY : c == '"' ? TokenKind.STRING : TokenKind.CHARACTER, start);
    }
    for (TokenKind kind : PUNCTUATORS[Math.max(c, 0)]) {
      if (follows(kind.spelling())) {
        at += kind.spelling().length();
        return spellings.of(kind);
      }
    }
    at += c < 0 ? width(character(at)) : 1;
    return spelled(TokenKind.STRAY, start);
  }

  private boolean follows(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (peek(at + i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** A number ends before a swizzle, as in {@code 1.xxx}. */
  private void skipNumber() {
    boolean hexadecimal = follows("0x") || follows("0X");
    for (at++;; at++) {
      int c = peek(at);
      boolean exponent = (c == '+' || c == '-') && (bytes[at - 1] | 0x20) == (hexadecimal ? 'p' : 'e');
      boolean point = c == '.' && peek(at + 1) != 'x' && peek(at + 1) != 'r';
      if (!(isDigit(c) || isLetter(c) || exponent || point || (bytes[at - 1] == '.' && follows("#INF")))) {
        return;
      }
    }
  }

  private Token spelled(TokenKind kind, int start) {
    return spellings.intern(kind, new String(bytes, start, at - start, UTF_8));
  }
}
