package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads expressions. */
final class ExpressionParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;
  /** Whether a {@code >} ends the expression, as in a template's arguments. */
  private boolean angled;

  ExpressionParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  boolean setAngled(boolean value) {
    boolean earlier = angled;
    angled = value;
    return earlier;
  }

  Expr expression() {
    Expr value = assignment();
    int links = 0;
    for (int at = in.at(); in.accept(TokenKind.COMMA); at = in.at(), links++) {
      in.descend();
      Expr next = assignment();
      value = new Expr.Sequence(next.type(), at, value, next);
    }
    in.ascend(links);
    return value;
  }

  /** Reads an expression after its opening parenthesis, and the closing one. */
  Expr parenthesized() {
    boolean outer = setAngled(false);
    Expr value = expression();
    angled = outer;
    in.expect(TokenKind.CLOSE_PAREN);
    return value;
  }

  /** Reads arguments after their opening parenthesis, and the closing one. */
  List<Expr> arguments() {
    boolean outer = setAngled(false);
    List<Expr> arguments = new ArrayList<>(4);
    while (arguments.isEmpty() ? !in.is(TokenKind.CLOSE_PAREN) : in.accept(TokenKind.COMMA)) {
      arguments.add(assignment());
    }
    angled = outer;
    in.expect(TokenKind.CLOSE_PAREN);
    return arguments;
  }

  Expr assignment() {
    Expr target = conditional();
    TokenKind kind = in.kind();
    if (kind.compareTo(TokenKind.ASSIGN) < 0 || kind.compareTo(TokenKind.SHIFT_RIGHT_ASSIGN) > 0) {
      return target;
    }
    int at = in.at();
    in.take();
    in.descend();
    Expr value = assignment();
    in.ascend(1);
    return kind == TokenKind.ASSIGN ? checker.operators().assign(at, target, value)
        : checker.operators().update(operator(kind), at, target, value);
  }

  Expr conditional() {
    Expr condition = binary(1);
    int at = in.at();
    if (!in.accept(TokenKind.QUESTION)) {
      return condition;
    }
    in.descend();
    Expr ifTrue = expression();
    in.expect(TokenKind.COLON);
    Expr ifFalse = assignment();
    in.ascend(1);
    return checker.operators().conditional(at, condition, ifTrue, ifFalse);
  }

  private Expr binary(int least) {
    Expr left = unary();
    int links = 0;
    for (; in.kind().precedence() >= least && !(angled && in.startsWithGreater()); links++) {
      TokenKind kind = in.kind();
      int at = in.at();
      in.take();
      in.descend();
      Expr right = binary(kind.precedence() + 1);
      left = kind == TokenKind.AND || kind == TokenKind.OR ? checker.operators().logical(kind, at, left, right)
          : checker.operators().binary(operator(kind), at, left, right);
    }
    in.ascend(links);
    return left;
  }

  private static Operator operator(TokenKind kind) {
    return switch (kind) {
      case PLUS, PLUS_ASSIGN -> Operator.ADD;
      case MINUS, MINUS_ASSIGN -> Operator.SUBTRACT;
      case STAR, STAR_ASSIGN -> Operator.MULTIPLY;
      case SLASH, SLASH_ASSIGN -> Operator.DIVIDE;
      case PERCENT, PERCENT_ASSIGN -> Operator.REMAINDER;
      case AMPERSAND, AMPERSAND_ASSIGN -> Operator.AND;
      case BAR, BAR_ASSIGN -> Operator.OR;
      case CARET, CARET_ASSIGN -> Operator.XOR;
      case SHIFT_LEFT, SHIFT_LEFT_ASSIGN -> Operator.SHIFT_LEFT;
      case SHIFT_RIGHT, SHIFT_RIGHT_ASSIGN -> Operator.SHIFT_RIGHT;
      case LESS -> Operator.LESS;
      case GREATER -> Operator.GREATER;
      case LESS_EQUAL -> Operator.LESS_EQUAL;
      case GREATER_EQUAL -> Operator.GREATER_EQUAL;
      case EQUAL -> Operator.EQUAL;
      case NOT_EQUAL -> Operator.NOT_EQUAL;
      default -> throw new IllegalArgumentException(kind + " is no arithmetic operator");
    };
  }

  private Expr unary() {
    int at = in.at();
    TokenKind kind = in.kind();
    in.descend();
    Expr value = switch (kind) {
      case PLUS, MINUS, TILDE, BANG -> checker.operators().unary(in.take().kind(), at, unary());
      case INCREMENT, DECREMENT -> checker.operators().step(in.take().kind(), at, unary(), false);
      case STAR, AMPERSAND -> throw in.error(at, "HLSL has no pointers or addresses");
      case SIZEOF -> size();
      case OPEN_PAREN -> parenthesizedType() instanceof HlslType type ? checker.cast(unary(), type, at)
          : postfix(parser.primaries.primary());
      default -> postfix(parser.primaries.primary());
    };
    in.ascend(1);
    return value;
  }

  /** Reads a type in parentheses, if that is next. */
  private @Nullable HlslType parenthesizedType() {
    Cursor.Mark start = in.mark();
    if (in.accept(TokenKind.OPEN_PAREN) && parser.types.typeIfAny(false) instanceof HlslType type
        && in.accept(TokenKind.CLOSE_PAREN)) {
      return type;
    }
    in.reset(start);
    return null;
  }

  private Expr size() {
    int at = in.at();
    in.take();
    return checker.operators().size(parenthesizedType() instanceof HlslType type ? type : unary().type(), at);
  }

  private Expr postfix(Expr operand) {
    Expr value = operand;
    for (int links = 0;; links++) {
      int at = in.at();
      if (in.accept(TokenKind.DOT)) {
        value = member(value);
      } else if (in.accept(TokenKind.OPEN_BRACKET)) {
        boolean outer = setAngled(false);
        Expr index = expression();
        angled = outer;
        in.expect(TokenKind.CLOSE_BRACKET);
        value = checker.accesses().subscript(value, index, at);
      } else if (in.accept(TokenKind.OPEN_PAREN)) {
        value = checker.calls().applied(value, at, arguments());
      } else if (in.is(TokenKind.INCREMENT) || in.is(TokenKind.DECREMENT)) {
        value = checker.operators().step(in.take().kind(), at, value, true);
      } else if (in.is(TokenKind.ARROW)) {
        throw in.error(at, "HLSL has no pointers; use '.'");
      } else {
        in.ascend(links);
        return value;
      }
      in.descend();
    }
  }

  private Expr member(Expr object) {
    boolean announced = in.accept(TokenKind.TEMPLATE);
    Named named = in.peek(1) == TokenKind.SCOPE ? parser.names.name(false) : Named.plain(in.token(), in.at());
    Token name = named.qualifier() != null ? named.name() : parser.names.identifier();
    List<TemplateArgument> explicit = named.explicit();
    if (in.is(TokenKind.LESS) && (announced || takesTemplateArguments(object.type(), name))) {
      explicit = parser.names.arguments();
    }
    return in.accept(TokenKind.OPEN_PAREN)
        ? checker.calls().method(object, named.qualifier(), name, named.at(), explicit, arguments())
        : checker.accesses().member(object, name, named.at(), named.qualifier());
  }

  private boolean takesTemplateArguments(HlslType type, Token name) {
    if (type instanceof ObjectType object) {
      return object.kind().isConstantView() ? takesTemplateArguments(object.element(), name)
          : !name.text().equals("Length");
    }
    return type instanceof Struct struct && NameParser.hasTemplates(checker.names().findIn(struct.scope(), name));
  }
}
