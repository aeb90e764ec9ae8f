package dev.dxilkit.ir.text;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.nio.charset.StandardCharsets;

/** Splits IR text into tokens, one at a time. Punctuation is its own character; the other kinds are named here. */
final class Lexer {
  static final int END = -1;
  /** A keyword. */
  static final int WORD = -2;
  /** A name or number that a colon follows. */
  static final int LABEL = -3;
  static final int LOCAL = -4;
  static final int GLOBAL = -5;
  /** {@code !} with a name or number. Otherwise {@code !} is punctuation. */
  static final int METADATA = -6;
  /** {@code #} with a name or number. */
  static final int HASH = -7;
  static final int STRING = -8;
  /** An integer of up to 18 digits, which is in {@link #number}. */
  static final int INTEGER = -9;
  /** Any other number, whose spelling is in {@link #word}. */
  static final int LITERAL = -10;

  /** How deep types, constants and metadata may nest. */
  static final int MAX_NESTING = 200;

  private static final boolean[] NAME_BYTES = nameBytes();

  int kind;
  /** Where the current token starts. */
  int start;
  long number;
  /** The spelling of the current token without sigil or quotes, if it is neither punctuation nor an integer. */
  Word word;
  final WordTable words;

  private final Source source;
  private final byte[] bytes;
  private int position;
  private int nesting;

  Lexer(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.words = new WordTable(bytes.length);
    this.word = words.find("", false);
  }

  private static boolean[] nameBytes() {
    boolean[] table = new boolean[256];
    for (char c : "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._".toCharArray()) {
      table[c] = true;
    }
    return table;
  }

  /** Makes the token at or after {@code offset} the current one. */
  void seek(int offset) {
    position = offset;
    next();
  }

  void next() {
    byte[] text = bytes;
    int at = position;
    int c;
    while (true) {
      if (at == text.length) {
        start = at;
        position = at;
        kind = END;
        return;
      }
      c = text[at];
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        at++;
      } else if (c == ';' || (c == '/' && peek(at + 1) == '*')) {
        at = endOfComment(at);
      } else {
        break;
      }
    }
    start = at;
    position = at + 1;
    if (NAME_BYTES[c & 0xFF]) {
      bare(c);
    } else if (c == '%' || c == '@' || c == '!' || c == '#') {
      sigil(c);
    } else if (c == '"') {
      quoted(at);
      kind = skipColon() ? LABEL : STRING;
    } else {
      kind = c & 0xFF;
    }
  }

  private int peek(int offset) {
    return offset < bytes.length ? bytes[offset] & 0xFF : 0;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private int endOfComment(int from) {
    int at = from + 1;
    if (bytes[from] == ';') {
      while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
        at++;
      }
      return at;
    }
    for (at++; at < bytes.length; at++) {
      if (bytes[at] == '*' && peek(at + 1) == '/') {
        return at + 2;
      }
    }
    throw error(from, "this comment is never closed");
  }

  private boolean skipColon() {
    boolean colon = peek(position) == ':';
    position += colon ? 1 : 0;
    return colon;
  }

  private void bare(int first) {
    boolean numeric = isDigit(first) || (first == '-' && isDigit(peek(start + 1)));
    if (numeric && smallInteger(first == '-')) {
      return;
    }
    name(start);
    if (skipColon()) {
      kind = LABEL;
    } else if (numeric && peek(position) == '+') {
      // The sign of an exponent.
      do {
        position++;
      } while (isDigit(peek(position)));
      word = words.find(bytes, start, position, false);
      kind = LITERAL;
    } else {
      kind = numeric ? LITERAL : WORD;
    }
  }

  private boolean smallInteger(boolean negative) {
    int from = negative ? start + 1 : start;
    int at = from;
    long value = 0;
    int c = peek(at);
    for (; isDigit(c); c = peek(at)) {
      value = value * 10 + c - '0';
      at++;
    }
    if (NAME_BYTES[c] || c == ':' || at - from > 18) {
      return false;
    }
    number = negative ? -value : value;
    position = at;
    kind = INTEGER;
    return true;
  }

  private void name(int from) {
    byte[] text = bytes;
    int at = from;
    int hash = 0;
    boolean digits = true;
    for (; at < text.length && NAME_BYTES[text[at] & 0xFF]; at++) {
      int c = text[at];
      hash = WordTable.hash(hash, c);
      digits &= c <= '9' && c >= '0';
    }
    position = at;
    word = words.find(text, from, at - from, hash, digits);
  }

  private void sigil(int sigil) {
    int c = peek(position);
    if (NAME_BYTES[c] || (c == '\\' && sigil == '!')) {
      name(position);
      if (sigil == '!' && peek(position) == '\\') {
        while (peek(position) == '\\' || NAME_BYTES[peek(position)]) {
          position++;
        }
        word = unescape(start + 1, position);
      }
    } else if (c == '"' && (sigil == '%' || sigil == '@')) {
      quoted(position);
    } else {
      kind = sigil;
      return;
    }
    kind = switch (sigil) {
      case '%' -> LOCAL;
      case '@' -> GLOBAL;
      case '!' -> METADATA;
      default -> HASH;
    };
  }

  private int closingQuote(int opening) {
    for (int at = opening + 1; at < bytes.length; at++) {
      if (bytes[at] == '"') {
        return at;
      }
    }
    throw error(opening, "this string is never closed");
  }

  private void quoted(int opening) {
    position = closingQuote(opening) + 1;
    word = unescape(opening + 1, position - 1);
  }

  private Word unescape(int from, int to) {
    byte[] plain = new byte[to - from];
    int length = 0;
    for (int at = from; at < to; at++) {
      int c = bytes[at];
      if (c == '\\' && at + 1 < to && bytes[at + 1] == '\\') {
        at++;
      } else if (c == '\\' && at + 2 < to && (hexDigit(at + 1) | hexDigit(at + 2)) >= 0) {
        c = hexDigit(at + 1) * 16 + hexDigit(at + 2);
        at += 2;
      }
      plain[length++] = (byte) c;
    }
    return words.find(plain, 0, length, false);
  }

  private int hexDigit(int offset) {
    return Character.digit(peek(offset), 16);
  }

  /** Moves past the bracket that closes the current one, without reading tokens, and returns the offset after it. */
  int skipBrackets() {
    int which = "([{<".indexOf(kind);
    if (which < 0) {
      throw expected("an opening bracket");
    }
    byte[] text = bytes;
    int open = kind;
    int close = ")]}>".charAt(which);
    int depth = 1;
    for (int at = position; at < text.length; at++) {
      int c = text[at];
      if (c == open) {
        depth++;
      } else if (c == close && --depth == 0) {
        seek(at + 1);
        return at + 1;
      } else if (c == '"') {
        at = closingQuote(at);
      } else if (c == ';' || (c == '/' && peek(at + 1) == '*')) {
        at = endOfComment(at) - 1;
      }
    }
    throw error("this '" + (char) open + "' is never closed");
  }

  /** Moves past a pair of brackets and returns the text between them. */
  String bracketedText() {
    int from = start + 1;
    return new String(bytes, from, skipBrackets() - 1 - from, StandardCharsets.ISO_8859_1);
  }

  boolean is(String keyword) {
    return kind == WORD && word.text().equals(keyword);
  }

  boolean accept(int wanted) {
    if (kind != wanted) {
      return false;
    }
    next();
    return true;
  }

  boolean accept(String keyword) {
    return is(keyword) && accept(WORD);
  }

  void expect(char punctuation) {
    if (!accept(punctuation)) {
      throw expected("'" + punctuation + "'");
    }
  }

  void expect(String keyword) {
    if (!accept(keyword)) {
      throw expected("'" + keyword + "'");
    }
  }

  /** Takes a token of a kind that has a spelling. */
  Word take(int wanted, String what) {
    Word taken = word;
    if (!accept(wanted)) {
      throw expected(what);
    }
    return taken;
  }

  String string() {
    return take(STRING, "a string").text();
  }

  /** Takes a number from 0 to {@code max}. */
  long count(String what, long max) {
    long value = number;
    if (kind != INTEGER || value < 0 || value > max) {
      throw expected(what + " from 0 to " + max);
    }
    next();
    return value;
  }

  /** The number that a numbered word spells. */
  int numberOf(Word numbered, int offset) {
    if (numbered.length > 9) {
      throw error(offset, "the number " + numbered + " is too large");
    }
    int value = 0;
    for (int i = 0; i < numbered.length; i++) {
      value = value * 10 + numbered.bytes[numbered.start + i] - '0';
    }
    return value;
  }

  /** Counts one more level of nesting, until {@link #leave}. */
  void enter() {
    if (++nesting > MAX_NESTING) {
      throw error("nesting is deeper than the limit of " + MAX_NESTING + " levels");
    }
  }

  void leave() {
    nesting--;
  }

  DiagnosticException expected(String what) {
    String found = new String(bytes, start, Math.min(position - start, 40), StandardCharsets.UTF_8);
    if (kind == END) {
      return error("expected " + what + ", but the file ends");
    }
    if (kind >= 0 && (kind < ' ' || kind > '~')) {
      return error("expected " + what + ", not the byte 0x" + Integer.toHexString(kind));
    }
    return error("expected " + what + ", not '" + found + "'");
  }

  DiagnosticException error(String message) {
    return error(start, message);
  }

  DiagnosticException error(int offset, String message) {
    return new DiagnosticException(source.at(offset), message);
  }
}
