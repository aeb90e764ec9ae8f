package dev.dxilkit.tablegen.lex;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Symbols;
import dev.dxilkit.tablegen.model.Text;
import java.util.Arrays;

/** The stream of tokens, of which one is current. */
public final class Lexer {
  private final Symbols symbols;
  private final Includes includes;
  /** The keywords are the first symbols, so a symbol's number finds its token. */
  private final Token[] keywords = Arrays.copyOf(Token.values(), Token.LAST_KEYWORD.ordinal() + 1);

  private Cursor cursor;
  private Token token = Token.END;
  private int start;
  private Symbol symbol;
  private String text = "";
  private long number;

  /** Starts before the first token. {@code symbols} must be empty. */
  public Lexer(Includes includes, Symbols symbols) {
    this.includes = includes;
    this.symbols = symbols;
    this.cursor = includes.top().cursor();
    for (Token keyword : keywords) {
      symbols.intern(keyword.keyword());
    }
    this.symbol = symbols.intern("NAME");
  }

  public Token token() {
    return token;
  }

  public boolean at(Token kind) {
    return token == kind;
  }

  /** Where the current token starts. */
  public Place place() {
    return new Place(cursor.source, start);
  }

  /** The name in a {@code NAME}, {@code DAG_NAME} or {@code OPERATOR}. */
  public Symbol symbol() {
    return symbol;
  }

  /** The content of a {@code STRING_LITERAL} or {@code CODE_BLOCK}. */
  public String text() {
    return text;
  }

  /** The value of an {@code INTEGER} or {@code BINARY}. */
  public long number() {
    return number;
  }

  /** The number of digits of a {@code BINARY}. */
  public int digits() {
    return cursor.at - start - 2;
  }

  /** Moves on if the current token is of this kind. */
  public boolean accept(Token kind) {
    if (token != kind) {
      return false;
    }
    next();
    return true;
  }

  /** Moves past a token that must be here. */
  public void expect(Token kind) {
    if (!accept(kind)) {
      throw expected(kind.describe());
    }
  }

  /** The current token's name, without moving on. {@code what} says what it should name. */
  public Symbol name(String what) {
    if (token != Token.NAME) {
      throw expected(what);
    }
    return symbol;
  }

  /** The error for finding the current token in place of something else. */
  public Rejection expected(String what) {
    boolean named = token == Token.NAME || token == Token.OPERATOR;
    return error("expected " + what + ", but found "
        + (named ? "'" + cursor.text(start, cursor.at) + "'" : token.describe()));
  }

  /** An error at the current token. */
  public Rejection error(String message) {
    return new Rejection(place(), message);
  }

  /** Moves to the next token. */
  public void next() {
    token = scan();
    while (token == Token.INCLUDE || (token == Token.END && includes.leave())) {
      if (token == Token.INCLUDE) {
        token = scan();
        if (token != Token.STRING_LITERAL) {
          throw expected("a file name in quotes");
        }
        includes.enter(text, place());
      }
      cursor = includes.top().cursor();
      token = scan();
    }
  }

  private Token scan() {
    Cursor in = cursor;
    boolean lineStart = in.at == 0;
    lineStart |= in.skipBlanks(true);
    int c = in.peek(0);
    while (c == '#' && lineStart && includes.top().preprocessor().run()) {
      lineStart = in.skipBlanks(true);
      c = in.peek(0);
    }
    start = in.at;
    if (Cursor.startsName(c)) {
      readName();
      return symbol.id < keywords.length ? keywords[symbol.id] : Token.NAME;
    }
    if (c == Cursor.END) {
      return Token.END;
    }
    in.at++;
    return switch (c) {
      case ':' -> Token.COLON;
      case ';' -> Token.SEMICOLON;
      case ',' -> Token.COMMA;
      case '<' -> Token.LESS;
      case '>' -> Token.GREATER;
      case '=' -> Token.EQUALS;
      case '?' -> Token.QUESTION;
      case ']' -> Token.CLOSE_BRACKET;
      case '{' -> Token.OPEN_BRACE;
      case '}' -> Token.CLOSE_BRACE;
      case '(' -> Token.OPEN_PAREN;
      case ')' -> Token.CLOSE_PAREN;
      case '#' -> Token.PASTE;
      case '[' -> in.peek(0) == '{' ? readCode() : Token.OPEN_BRACKET;
      case '.' -> readDots();
      case '"' -> readString();
      case '$' -> readMarkedName(Token.DAG_NAME, "a name after '$'");
      case '!' -> readMarkedName(Token.OPERATOR, "the name of an operator after '!'");
      default -> readNumber(c);
    };
  }

  private void readName() {
    byte[] bytes = cursor.bytes;
    int first = cursor.at;
    int end = first;
    int hash = 0;
    while (end < bytes.length && Cursor.continuesName(bytes[end])) {
      hash = hash * 31 + bytes[end++];
    }
    cursor.at = end;
    symbol = symbols.intern(bytes, first, end, hash);
  }

  private Token readMarkedName(Token kind, String what) {
    if (!Cursor.startsName(cursor.peek(0))) {
      throw error("expected " + what);
    }
    readName();
    return kind;
  }

  private Token readDots() {
    if (cursor.peek(0) != '.') {
      return Token.DOT;
    }
    if (cursor.peek(1) != '.') {
      throw error("'..' means nothing; a range is written with '...'");
    }
    cursor.at += 2;
    return Token.ELLIPSIS;
  }

  /** As in LLVM, the byte after a closing brace is passed over, so two braces and a bracket do not end the block. */
  private Token readCode() {
    byte[] bytes = cursor.bytes;
    for (int i = start + 2; i + 1 < bytes.length; i++) {
      if (bytes[i] == '}' && bytes[++i] == ']') {
        text = cursor.text(start + 2, i - 1);
        cursor.at = i + 1;
        return Token.CODE_BLOCK;
      }
    }
    throw error("this code block is not closed by '}]'");
  }

  private Token readString() {
    StringBuilder escaped = null;
    int piece = cursor.at;
    for (int c = cursor.peek(0); c != '"'; c = cursor.peek(0)) {
      if (Cursor.endsLine(c)) {
        throw error("this string is not closed on its line");
      }
      if (c == '\\') {
        int escape = "\\'\"tn".indexOf(cursor.peek(1));
        if (escape < 0) {
          throw cursor.error(cursor.at, "a backslash in a string must be followed by \\, ', \", t or n");
        }
        escaped = escaped == null ? new StringBuilder() : escaped;
        escaped.append(cursor.text(piece, cursor.at++)).append("\\'\"\t\n".charAt(escape));
        piece = cursor.at + 1;
      }
      cursor.at++;
    }
    String tail = cursor.text(piece, cursor.at++);
    text = escaped == null ? tail : escaped.append(tail).toString();
    return Token.STRING_LITERAL;
  }

  /** Reads a number, a lone sign, or a name that starts with digits. */
  private Token readNumber(int first) {
    boolean signed = first == '-' || first == '+';
    if (!signed && !Text.isDigit(first)) {
      throw error("unexpected character " + cursor.character(start));
    }
    skipDigits(10);
    if (signed && cursor.at == start + 1) {
      return first == '-' ? Token.MINUS : Token.PLUS;
    }
    int next = cursor.peek(0);
    int radix = next == 'x' ? 16 : 2;
    boolean prefixed = (next == 'x' || next == 'b') && isDigit(cursor.peek(1), radix);
    if (prefixed && first == '0' && cursor.at == start + 1) {
      cursor.at++;
      skipDigits(radix);
      number = parse(start + 2, radix);
      return radix == 2 ? Token.BINARY : Token.INTEGER;
    }
    if (!signed && !prefixed && Cursor.startsName(next)) {
      cursor.at = start;
      readName();
      return Token.NAME;
    }
    number = parse(start, 10);
    return Token.INTEGER;
  }

  private static boolean isDigit(int c, int radix) {
    return c >= '0' && c < 0x80 && Character.digit(c, radix) >= 0;
  }

  private void skipDigits(int radix) {
    while (isDigit(cursor.peek(0), radix)) {
      cursor.at++;
    }
  }

  private long parse(int from, int radix) {
    String digits = cursor.text(from, cursor.at);
    try {
      return digits.charAt(0) == '-' ? Long.parseLong(digits) : Long.parseUnsignedLong(digits, radix);
    } catch (NumberFormatException e) {
      throw error("this number does not fit in 64 bits");
    }
  }
}
