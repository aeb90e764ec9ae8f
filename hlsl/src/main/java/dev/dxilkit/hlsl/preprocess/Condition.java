package dev.dxilkit.hlsl.preprocess;

import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;

/** Evaluates the expression of an {@code #if}, whose macros are expanded, in 64 bits. */
final class Condition {
  private static final int DEEPEST = 256;

  private final Preprocessor preprocessor;
  private final Reading file;
  private final int directive;
  private final TokenList tokens;
  private int at;
  private int depth;
  /** Whether the value that was last computed is unsigned. */
  private boolean unsigned;
  private boolean failed;

  private Condition(Preprocessor preprocessor, Reading file, int directive, TokenList tokens) {
    this.preprocessor = preprocessor;
    this.file = file;
    this.directive = directive;
    this.tokens = tokens;
  }

  static boolean holds(Preprocessor preprocessor, Reading file, int directive, TokenList expanded) {
    Condition condition = new Condition(preprocessor, file, directive, expanded);
    long value = condition.choice(true);
    if (condition.kind() != TokenKind.END) {
      condition.fail("expected an operator or the end of the line");
    }
    return value != 0 && !condition.failed;
  }

  private TokenKind kind() {
    return at < tokens.size() ? tokens.token(at).kind() : TokenKind.END;
  }

  private boolean accept(TokenKind kind) {
    boolean found = kind() == kind;
    at += found ? 1 : 0;
    return found;
  }

  private void expect(TokenKind kind) {
    if (!accept(kind)) {
      fail("expected '" + kind.spelling() + "'");
    }
  }

  private long fail(String message) {
    if (!failed) {
      boolean inside = at < tokens.size();
      preprocessor.messages.error(inside ? tokens.origin(at) : file.origin,
          inside ? tokens.position(at) : file.position(directive), message + " in this condition");
    }
    failed = true;
    at = tokens.size();
    return 0;
  }

  private long choice(boolean live) {
    long condition = binary(1, live);
    if (!accept(TokenKind.QUESTION)) {
      return condition;
    }
    depth++;
    long ifTrue = choice(live && condition != 0);
    boolean firstUnsigned = unsigned;
    expect(TokenKind.COLON);
    long ifFalse = choice(live && condition == 0);
    depth--;
    unsigned |= firstUnsigned;
    return condition != 0 ? ifTrue : ifFalse;
  }

  private long binary(int least, boolean live) {
    long left = unary(live);
    while (kind().precedence() >= least) {
      TokenKind operator = kind();
      boolean leftUnsigned = unsigned;
      at++;
      boolean settled = operator == TokenKind.AND ? left == 0 : operator == TokenKind.OR && left != 0;
      long right = binary(operator.precedence() + 1, live && !settled);
      boolean shift = operator == TokenKind.SHIFT_LEFT || operator == TokenKind.SHIFT_RIGHT;
      unsigned = leftUnsigned || (unsigned && !shift);
      if (right == 0 && (operator == TokenKind.SLASH || operator == TokenKind.PERCENT)) {
        left = live ? fail("division by zero") : 0;
      } else {
        left = apply(operator, left, right);
      }
    }
    return left;
  }

  private long apply(TokenKind operator, long left, long right) {
    int order = unsigned ? Long.compareUnsigned(left, right) : Long.compare(left, right);
    return switch (operator) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case STAR -> left * right;
      case SLASH -> unsigned ? Long.divideUnsigned(left, right) : left / right;
      case PERCENT -> unsigned ? Long.remainderUnsigned(left, right) : left % right;
      case SHIFT_LEFT -> left << right;
      case SHIFT_RIGHT -> unsigned ? left >>> right : left >> right;
      case AMPERSAND -> left & right;
      case BAR -> left | right;
      case CARET -> left ^ right;
      case LESS -> truth(order < 0);
      case GREATER -> truth(order > 0);
      case LESS_EQUAL -> truth(order <= 0);
      case GREATER_EQUAL -> truth(order >= 0);
      case EQUAL -> truth(order == 0);
      case NOT_EQUAL -> truth(order != 0);
      case AND -> truth(left != 0 && right != 0);
      default -> truth(left != 0 || right != 0);
    };
  }

  private long truth(boolean value) {
    unsigned = false;
    return value ? 1 : 0;
  }

  private long unary(boolean live) {
    if (++depth > DEEPEST) {
      return fail("nesting exceeds the limit of " + DEEPEST);
    }
    long value;
    if (accept(TokenKind.BANG)) {
      value = truth(unary(live) == 0);
    } else if (accept(TokenKind.MINUS)) {
      value = -unary(live);
    } else if (accept(TokenKind.PLUS)) {
      value = unary(live);
    } else if (accept(TokenKind.TILDE)) {
      value = ~unary(live);
    } else if (accept(TokenKind.OPEN_PAREN)) {
      value = choice(live);
      expect(TokenKind.CLOSE_PAREN);
    } else {
      value = operand();
    }
    depth--;
    return value;
  }

  private long operand() {
    if (kind() == TokenKind.NUMBER) {
      Literals.Numeral number = tokens.token(at).number();
      if (number == null || number.isFloat()) {
        return fail("expected an integer");
      }
      at++;
      unsigned = number.bits() < 0 || number.suffix().contains("u");
      return number.bits();
    }
    if (kind() == TokenKind.CHARACTER) {
      unsigned = false;
      return Literals.character(tokens.token(at++).text());
    }
    if (!kind().isWord()) {
      return fail("expected a value");
    }
    Token word = tokens.token(at++);
    if (word.text().equals("defined")) {
      return isDefined();
    }
    return word.text().equals(Macro.Special.HAS_INCLUDE.spelling) ? hasInclude() : truth(word.kind() == TokenKind.TRUE);
  }

  private long isDefined() {
    boolean parenthesized = accept(TokenKind.OPEN_PAREN);
    if (!kind().isWord()) {
      return fail("expected a macro's name");
    }
    boolean defined = preprocessor.macros.get(tokens.token(at++)) != null;
    if (parenthesized) {
      expect(TokenKind.CLOSE_PAREN);
    }
    return truth(defined);
  }

  private long hasInclude() {
    expect(TokenKind.OPEN_PAREN);
    StringBuilder name = new StringBuilder();
    while (kind() != TokenKind.CLOSE_PAREN && kind() != TokenKind.END) {
      name.append(tokens.token(at++).text());
    }
    expect(TokenKind.CLOSE_PAREN);
    return Preprocessor.isFileName(name.toString()) ? truth(preprocessor.find(name.toString()) != null)
        : fail("expected a file's name");
  }
}
