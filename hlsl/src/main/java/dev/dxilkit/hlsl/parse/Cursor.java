package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenStream;

/** A position in the preprocessed tokens. */
final class Cursor {
  private static final int DEEPEST = 10_000;

  private final Token[] tokens;
  private final int end;
  private final Messages messages;
  private int at;
  /** The current token's kind, or what is left of it once a {@code >} has been taken off its front. */
  private TokenKind kind;
  private int depth;

  /** The last token is the end. */
  Cursor(TokenStream list, Messages messages) {
    this.tokens = list.array();
    this.end = list.size() - 1;
    this.messages = messages;
    this.kind = tokens[0].kind();
  }

  /** A position, and the nesting there, to come back to. */
  record Mark(int at, TokenKind kind, int depth) {}

  int at() {
    return at;
  }

  TokenKind kind() {
    return kind;
  }

  Token token() {
    return tokens[at];
  }

  Token token(int index) {
    return tokens[Math.min(index, end)];
  }

  TokenKind peek(int ahead) {
    int index = at;
    for (int i = 0; i < ahead; i++) {
      index = after(index);
    }
    return token(index).kind();
  }

  /** A {@code #pragma pack_matrix} counts as a statement where one can start, and is passed over elsewhere. */
  private int after(int index) {
    int next = index + 1;
    while (next < end && (tokens[next].kind() == TokenKind.PACK_ROWS || tokens[next].kind() == TokenKind.PACK_COLUMNS)
        && tokens[index].kind() != TokenKind.SEMICOLON && tokens[index].kind() != TokenKind.CLOSE_BRACE) {
      next++;
    }
    return next;
  }

  boolean is(TokenKind wanted) {
    return kind == wanted;
  }

  boolean isWord(String text) {
    return kind == TokenKind.IDENTIFIER && tokens[at].text().equals(text);
  }

  void moveTo(int index) {
    at = Math.min(index, end);
    kind = tokens[at].kind();
  }

  /** Goes on to a mark that was reached before, at the present nesting. */
  void moveTo(Mark mark) {
    at = mark.at;
    kind = mark.kind;
  }

  Mark mark() {
    return new Mark(at, kind, depth);
  }

  void reset(Mark mark) {
    at = mark.at;
    kind = mark.kind;
    depth = mark.depth;
  }

  Token take() {
    Token token = tokens[at];
    moveTo(after(at));
    return token;
  }

  boolean accept(TokenKind wanted) {
    if (kind != wanted) {
      return false;
    }
    moveTo(after(at));
    return true;
  }

  void expect(TokenKind wanted) {
    if (!accept(wanted)) {
      // A missing semicolon is on the line before.
      throw wanted == TokenKind.SEMICOLON && kind != TokenKind.STRAY ? error(at - 1, "expected ';' after this")
          : expected("'" + wanted.spelling() + "'");
    }
  }

  Token identifier(String subject) {
    if (kind != TokenKind.IDENTIFIER) {
      throw expected(subject);
    }
    return take();
  }

  boolean startsWithGreater() {
    return kind == TokenKind.GREATER || kind == TokenKind.SHIFT_RIGHT || kind == TokenKind.GREATER_EQUAL
        || kind == TokenKind.SHIFT_RIGHT_ASSIGN;
  }

  /** Takes the {@code >} that ends a list, which may be the front of a longer token. */
  void closeAngle() {
    switch (kind) {
      case SHIFT_RIGHT -> kind = TokenKind.GREATER;
      case GREATER_EQUAL -> kind = TokenKind.ASSIGN;
      case SHIFT_RIGHT_ASSIGN -> kind = TokenKind.GREATER_EQUAL;
      default -> expect(TokenKind.GREATER);
    }
  }

  /** Goes one level deeper into the text's tree. */
  void descend() {
    if (++depth > DEEPEST) {
      throw messages.fatal(at, "this is nested or chained deeper than the limit of " + DEEPEST);
    }
  }

  void ascend(int levels) {
    depth -= levels;
  }

  SyntaxError error(int token, String message) {
    messages.error(token, message);
    return new SyntaxError();
  }

  SyntaxError expected(String subject) {
    String text = tokens[at].text();
    if (kind != TokenKind.STRAY) {
      return error(at, "expected " + subject + (kind == TokenKind.END ? " before the end" : ", not '" + text + "'"));
    }
    return error(at, switch (text) {
      case "\"", "'" -> "this quote is not closed";
      case "\0" -> "a zero byte: the file is binary, or UTF-16 without a byte-order mark";
      case "\ufffd" -> "a byte that is not UTF-8, outside a comment";
      default -> "the character '%s' (U+%04X) has no meaning in HLSL".formatted(text, text.codePointAt(0));
    });
  }

  /** Passes over one token, or over a bracket and all up to its partner. */
  void skipGroup() {
    int start = at;
    int open = 0;
    do {
      if (kind == TokenKind.END) {
        throw error(start, start == at ? "the text ends too early" : "this '" + tokens[start] + "' is not closed");
      }
      open += kind == TokenKind.OPEN_PAREN || kind == TokenKind.OPEN_BRACKET || kind == TokenKind.OPEN_BRACE ? 1
          : kind == TokenKind.CLOSE_PAREN || kind == TokenKind.CLOSE_BRACKET || kind == TokenKind.CLOSE_BRACE ? -1 : 0;
      moveTo(at + 1);
    } while (open > 0);
  }

  /** Passes over the declaration or statement that starts at a mark: to its semicolon, or to the end of its braces. */
  void recover(Mark start) {
    int failed = at;
    reset(start);
    int braces = 0;
    while (kind != TokenKind.END && !(kind == TokenKind.CLOSE_BRACE && braces == 0 && at > start.at)) {
      TokenKind passed = take().kind();
      braces += passed == TokenKind.OPEN_BRACE ? 1 : passed == TokenKind.CLOSE_BRACE ? -1 : 0;
      if (braces <= 0 && at > failed && (passed == TokenKind.SEMICOLON || passed == TokenKind.CLOSE_BRACE)) {
        return;
      }
    }
  }

  boolean isDecltype() {
    return isWord("decltype") || isWord("__decltype");
  }
}
