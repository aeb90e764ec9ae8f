package dev.dxilkit.ir.text;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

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

  private static final int MAX_DIGITS = 18;
  private static final boolean[] NAME_BYTES =
      table("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._");
  /** The bytes that start a string or a comment, in which brackets do not count. */
  private static final String HIDERS = "\";/";
  private static final String OPENERS = "([{<";
  private static final String CLOSERS = ")]}>";
  /** For each kind of bracket, the bytes that matter to finding its partner. */
  private static final boolean[][] BRACKET_BYTES =
      {table(HIDERS + "()"), table(HIDERS + "[]"), table(HIDERS + "{}"), table(HIDERS + "<>")};

  int kind;
  /** Where the current token starts. */
  int start;
  /** Where the token before it ends, unless the lexer has jumped. */
  int previousEnd;
  /** The value of an integer. For a local name or a label it is the number, which has no word, or else -1. */
  long number;
  /** The spelling of the current token without sigil or quotes, if it is neither punctuation nor an integer. */
  Word word;
  final WordTable words = new WordTable();

  private final Source source;
  private final byte[] bytes;
  private int position;
  private int nesting;

  Lexer(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.word = words.find(bytes, 0, 0, false);
  }

  private static boolean[] table(String members) {
    boolean[] table = new boolean[256];
    for (int i = 0; i < members.length(); i++) {
      table[members.charAt(i)] = true;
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
    previousEnd = at;
    for (; at < text.length; at++) {
      int c = text[at] & 0xFF;
      if (c == ' ' || c == '\n') {
        continue;
      }
      start = at;
      position = at + 1;
      if (NAME_BYTES[c]) {
        bare(c);
      } else if (c == ',' || c == '=') {
        kind = c;
      } else if (c == '%') {
        local();
      } else if (!other(c)) {
        at = position - 1;
        continue;
      }
      return;
    }
    start = at;
    position = at;
    kind = END;
  }

  /** Reads one of the rarer tokens, or else moves past a space or a comment and returns false. */
  private boolean other(int c) {
    if (c == ';' || (c == '/' && peek(position) == '*')) {
      position = endOfComment(start);
      return false;
    }
    if (c == '@' || c == '!' || c == '#') {
      sigil(c);
    } else if (c == '"') {
      quoted(start);
      number = -1;
      kind = skipColon() ? LABEL : STRING;
    } else {
      kind = c;
    }
    return c != '\t' && c != '\r';
  }

  /** The byte at an offset, or 0 past the end. */
  int peek(int offset) {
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
    boolean negative = first == '-' && isDigit(peek(position));
    boolean numeric = negative || isDigit(first);
    if (numeric && digits(negative ? position : start) && !(negative && peek(position) == ':')) {
      number = negative ? -number : number;
      kind = skipColon() ? LABEL : INTEGER;
      return;
    }
    name(start, false);
    if (skipColon()) {
      number = -1;
      kind = LABEL;
    } else if (numeric) {
      literal();
    } else {
      kind = WORD;
    }
  }

  private void literal() {
    kind = LITERAL;
    if (peek(position) == '+') {
      // The sign of an exponent.
      do {
        position++;
      } while (isDigit(peek(position)));
      word = words.find(bytes, start, position, false);
    }
  }

  /** Reads a {@link #number} if one that fits is there, and is not the start of a name. */
  private boolean digits(int from) {
    byte[] text = bytes;
    int at = from;
    long value = 0;
    for (; at < text.length && isDigit(text[at]); at++) {
      value = value * 10 + text[at] - '0';
    }
    if (at == from || at - from > MAX_DIGITS || NAME_BYTES[peek(at)]) {
      return false;
    }
    number = value;
    position = at;
    return true;
  }

  private void name(int from, boolean numbered) {
    byte[] text = bytes;
    boolean[] nameBytes = NAME_BYTES;
    int at = from;
    int hash = 0;
    for (; at < text.length && nameBytes[text[at] & 0xFF]; at++) {
      hash = WordTable.hash(hash, text[at]);
    }
    position = at;
    word = words.find(text, from, at, hash, numbered);
  }

  private void local() {
    if (digits(position)) {
      kind = LOCAL;
    } else {
      sigil('%');
      number = -1;
    }
  }

  /** The word of the current local name, even if it is a number. */
  Word localWord() {
    return number < 0 ? word : words.find(bytes, start + 1, position, true);
  }

  private void sigil(int sigil) {
    int c = peek(position);
    if (NAME_BYTES[c] || (c == '\\' && sigil == '!')) {
      name(start + 1, digits(position));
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
    int backslash = from;
    while (backslash < to && bytes[backslash] != '\\') {
      backslash++;
    }
    if (backslash == to) {
      return words.find(bytes, from, to, false);
    }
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
    int which = OPENERS.indexOf(kind);
    if (which < 0) {
      throw expected("an opening bracket");
    }
    int open = kind;
    int close = CLOSERS.charAt(which);
    int depth = 1;
    boolean[] stops = BRACKET_BYTES[which];
    for (int at = find(stops, position); at < bytes.length; at = find(stops, at + 1)) {
      int c = bytes[at];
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

  private int find(boolean[] stops, int from) {
    byte[] text = bytes;
    int at = from;
    while (at < text.length && !stops[text[at] & 0xFF]) {
      at++;
    }
    return at;
  }

  /** Moves past the tokens of an earlier range of the text, if the same ones start at the current token. */
  boolean acceptRepeat(int from, int to) {
    int end = start + to - from;
    // The byte that follows shows whether a last word goes on.
    if (end >= bytes.length || bytes[end - 1] != bytes[to - 1] || NAME_BYTES[bytes[end] & 0xFF] || bytes[end] == ':'
        || !Arrays.equals(bytes, from, to, bytes, start, end)) {
      return false;
    }
    seek(end);
    return true;
  }

  /** Moves past a pair of brackets and returns the text between them. */
  String bracketedText() {
    int from = start + 1;
    return new String(bytes, from, skipBrackets() - 1 - from, StandardCharsets.ISO_8859_1);
  }

  boolean is(String keyword) {
    return kind == WORD && word.text.equals(keyword);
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
    return take(STRING, "a string").text;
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

  /** Counts one more level of nesting, until {@link #leave}. */
  void enter() {
    if (++nesting > MAX_NESTING) {
      throw tooDeep();
    }
  }

  DiagnosticException tooDeep() {
    return error("nesting is deeper than the limit of " + MAX_NESTING + " levels");
  }

  void leave() {
    nesting--;
  }

  DiagnosticException expected(String what) {
    if (kind == END) {
      return error("expected " + what + ", but the file ends");
    }
    if (kind >= 0 && (kind < ' ' || kind > '~')) {
      // It may be invisible, as a no-break space from a web page is.
      int character =
          new String(bytes, start, Math.min(bytes.length - start, 4), StandardCharsets.UTF_8).codePointAt(0);
      String name = Objects.requireNonNullElse(Character.getName(character), "unassigned");
      return error("expected %s, not the character U+%04X (%s)".formatted(what, character, name));
    }
    String found = new String(bytes, start, Math.min(position - start, 40), StandardCharsets.UTF_8);
    return error("expected " + what + ", not '" + found + "'");
  }

  DiagnosticException error(String message) {
    return error(start, message);
  }

  DiagnosticException error(int offset, String message) {
    return new DiagnosticException(source.at(offset), message);
  }
}
