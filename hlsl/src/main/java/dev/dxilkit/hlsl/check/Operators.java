package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks unary, binary, conditional and assigning operators. */
public final class Operators {
  private final Checker checker;
  private final MemoryTypes sizes = new MemoryTypes(false);

  Operators(Checker checker) {
    this.checker = checker;
  }

  /** The condition of a statement. */
  public Expr condition(Expr value) {
    if (value.type() instanceof NumericType type && type.size() > 1) {
      return checker.error(value.at(), "a condition must be a scalar, not '" + type + "'; use any() or all()");
    }
    return checker.convert(value, NumericType.BOOL);
  }

  /** The call of a struct's own operator, or null if the operand is no struct. */
  private @Nullable Expr overloaded(Expr operand, String spelling, int at, Expr... others) {
    if (!(operand.type() instanceof Struct struct)) {
      return null;
    }
    Token name = checker.spellings().word("operator" + spelling);
    return checker.names().findIn(struct.scope(), name) == null
        ? checker.error(at, "'" + struct + "' has no operator '" + spelling + "'")
        : checker.calls().method(operand, name, at, null, List.of(others));
  }

  /** The numeric type of an operand, or null after an error. */
  private @Nullable NumericType number(Expr operand, String spelling, int at, boolean integral) {
    NumericType type = operand.type().numeric();
    if (type != null && !(integral && type.kind().isFloat())
        && !(operand.type() instanceof EnumType named && named.isScoped())) {
      return type;
    }
    if (!Checker.isInvalid(operand)) {
      checker.error(at, "'" + spelling + "' takes " + (integral ? "integers" : "numbers") + ", not '" + operand.type()
          + "'");
    }
    return null;
  }

  /** {@code + - ~ !}. */
  public Expr unary(TokenKind token, int at, Expr operand) {
    if (overloaded(operand, token.spelling(), at) instanceof Expr call) {
      return call;
    }
    NumericType type = number(operand, token.spelling(), at, token == TokenKind.TILDE);
    if (type == null) {
      return new Expr.Invalid(at);
    }
    if (token == TokenKind.BANG || type.kind() == ScalarKind.BOOL) {
      type = type.withKind(token == TokenKind.BANG ? ScalarKind.BOOL : ScalarKind.INT);
    }
    Expr value = Conversions.apply(operand, type, at);
    return token == TokenKind.PLUS ? value
        : new Expr.Unary(type, at, token == TokenKind.MINUS ? Operator.NEGATE : Operator.COMPLEMENT, value);
  }

  public Expr binary(Operator operator, int at, Expr left, Expr right) {
    if (overloaded(left, operator.toString(), at, right) instanceof Expr call) {
      return call;
    }
    if (operator.isComparison() && left.type() instanceof EnumType named && named == right.type()) {
      NumericType type = named.numeric();
      return binary(operator, at, Conversions.apply(left, type, at), Conversions.apply(right, type, at));
    }
    boolean integral = operator.isShift() || operator.isBitwise();
    NumericType first = number(left, operator.toString(), at, integral);
    NumericType second = first == null ? null : number(right, operator.toString(), at, integral);
    NumericType shape = first == null || second == null ? null : commonShape(first, second, at);
    if (first == null || second == null || shape == null) {
      return new Expr.Invalid(at);
    }
    ScalarKind kind = computedKind(operator, at, first.kind(), second.kind());
    if (operator.isComparison() && kind.isLiteral() && (Conversions.hasChoice(left) || Conversions.hasChoice(right))) {
      kind = kind.concrete();
    }
    NumericType type = shape.withKind(kind);
    return new Expr.Binary(operator.isComparison() ? type.withKind(ScalarKind.BOOL) : type, at, operator,
        operand(left, type), operand(right, type));
  }

  private Expr operand(Expr value, NumericType type) {
    if (value.type() instanceof NumericType from && from.size() > type.size()) {
      Conversions.warnOfLoss(checker.messages(), value, from, type);
    }
    return Conversions.apply(value, type, value.at());
  }

  private ScalarKind computedKind(Operator operator, int at, ScalarKind left, ScalarKind right) {
    ScalarKind kind = operator.isShift() ? left : left.common(right);
    if (operator.isShift() && left.isLiteral() && !right.isLiteral()) {
      kind = right == ScalarKind.UINT ? right : ScalarKind.INT;
    } else if (kind == ScalarKind.BOOL && operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
      kind = ScalarKind.INT;
    }
    if (operator == Operator.REMAINDER && kind == ScalarKind.DOUBLE) {
      checker.error(at, "DXIL has no remainder of doubles; cast them to float");
    } else if ((operator == Operator.DIVIDE || operator == Operator.REMAINDER) && kind.isMinPrecision()
        && kind.isSigned()) {
      checker.error(at, "DXIL has no division of '" + kind + "'; cast to int");
    }
    return kind;
  }

  /** The larger shape if the smaller can be repeated to fill it, and otherwise the smaller. Null after an error. */
  private @Nullable NumericType commonShape(NumericType left, NumericType right, int at) {
    NumericType larger = left.size() >= right.size() ? left : right;
    NumericType smaller = larger == left ? right : left;
    if (Conversions.fits(smaller, larger)) {
      return larger;
    }
    if (Conversions.fits(larger, smaller)) {
      return smaller;
    }
    checker.error(at, "the shapes of '" + left + "' and '" + right + "' do not match");
    return null;
  }

  /** {@code &&} and {@code ||}. */
  public Expr logical(TokenKind token, int at, Expr left, Expr right) {
    if (overloaded(left, token.spelling(), at, right) instanceof Expr call) {
      return call;
    }
    boolean and = token == TokenKind.AND;
    NumericType first = number(left, token.spelling(), at, false);
    NumericType second = first == null ? null : number(right, token.spelling(), at, false);
    NumericType shape = first == null || second == null ? null : commonShape(first, second, at);
    if (first == null || second == null || shape == null) {
      return new Expr.Invalid(at);
    }
    NumericType type = shape.withKind(ScalarKind.BOOL);
    if (!checker.dialect().isModern()) {
      return new Expr.Binary(type, at, and ? Operator.AND : Operator.OR, operand(left, type), operand(right, type));
    }
    if (!first.isScalar() || !second.isScalar()) {
      return checker.error(at, "since HLSL 2021 '" + token.spelling() + "' takes scalars; for vectors and matrices use "
          + (and ? "and()" : "or()"));
    }
    Expr settled = new Expr.Literal(type, at, and ? 0 : 1);
    Expr other = operand(right, type);
    return new Expr.Conditional(type, at, operand(left, type), and ? other : settled, and ? settled : other, true);
  }

  public Expr conditional(int at, Expr condition, Expr ifTrue, Expr ifFalse) {
    NumericType tested = number(condition, "?", condition.at(), false);
    if (tested == null || Checker.isInvalid(ifTrue) || Checker.isInvalid(ifFalse)) {
      return new Expr.Invalid(at);
    }
    boolean lazy = checker.dialect().isModern();
    if (lazy && tested.size() > 1) {
      return checker.error(condition.at(), "since HLSL 2021 '?' takes a scalar condition; for vectors and matrices use "
          + "select()");
    }
    if (ifTrue.type().numeric() instanceof NumericType first && ifFalse.type().numeric() instanceof NumericType second
        && !(ifTrue.type() instanceof EnumType && ifTrue.type() == ifFalse.type() && tested.size() == 1)) {
      NumericType shape = commonShape(first, second, at);
      shape = shape == null ? null : commonShape(shape, tested, at);
      if (shape == null) {
        return new Expr.Invalid(at);
      }
      NumericType type = shape.withKind(first.kind().common(second.kind()));
      return new Expr.Conditional(type, at,
          operand(condition, tested.size() == 1 ? NumericType.BOOL : shape.withKind(ScalarKind.BOOL)),
          operand(ifTrue, type), operand(ifFalse, type), lazy);
    }
    HlslType type = Conversions.isImplicit(ifFalse.type(), ifTrue.type()) ? ifTrue.type() : ifFalse.type();
    if (!Conversions.isImplicit(ifTrue.type(), type) || tested.size() > 1) {
      return checker.error(at, "'?' cannot choose between '" + ifTrue.type() + "' and '" + ifFalse.type() + "'");
    }
    return new Expr.Conditional(type, at, operand(condition, NumericType.BOOL), checker.convert(ifTrue, type),
        checker.convert(ifFalse, type), lazy);
  }

  public Expr assign(int at, Expr target, Expr value) {
    if (Checker.isInvalid(target) || !checker.requireWritable(target)) {
      return new Expr.Invalid(at);
    }
    return new Expr.Assign(target.type(), at, target, checker.convert(value, target.type()));
  }

  /** A compound assignment. */
  public Expr update(Operator operator, int at, Expr target, Expr value) {
    return update(operator, operator + "=", at, target, value, false);
  }

  /** {@code ++} and {@code --}. */
  public Expr step(TokenKind token, int at, Expr target, boolean postfix) {
    Expr one = new Expr.Literal(NumericType.of(ScalarKind.LITERAL_INT), at, 1);
    return update(token == TokenKind.INCREMENT ? Operator.ADD : Operator.SUBTRACT, token.spelling(), at, target, one,
        postfix);
  }

  private Expr update(Operator operator, String spelling, int at, Expr target, Expr value, boolean givesOld) {
    if (target instanceof Expr.Update earlier && !earlier.givesOld() && earlier.target() instanceof Expr.Reference) {
      Expr next = update(operator, spelling, at, earlier.target(), value, givesOld);
      return new Expr.Sequence(next.type(), at, earlier, next);
    } else if (target instanceof Expr.Sequence chain) {
      Expr next = update(operator, spelling, at, chain.second(), value, givesOld);
      return new Expr.Sequence(next.type(), at, chain.first(), next);
    }
    boolean integral = operator.isShift() || operator.isBitwise();
    NumericType first = number(target, spelling, at, integral);
    NumericType second = first == null ? null : number(value, spelling, at, integral);
    if (first == null || second == null || !checker.requireWritable(target)) {
      return new Expr.Invalid(at);
    }
    if ((first.kind() == ScalarKind.BOOL && !operator.isBitwise())
        || (target.type() instanceof EnumType && !spelling.endsWith("="))) {
      return checker.error(at, "'" + spelling + "' cannot change a variable of type '" + target.type() + "'");
    }
    if (!Conversions.fits(second, first)) {
      return checker.error(at, "cannot convert '" + second + "' to '" + first + "'");
    }
    Conversions.warnOfLoss(checker.messages(), value, second,
        operator.isShift() ? first.withKind(second.kind()) : first);
    NumericType computed = first.withKind(computedKind(operator, at, first.kind(), second.kind()));
    return new Expr.Update(target.type(), at, operator, target, Conversions.apply(value, computed, at), givesOld);
  }

  /** {@code sizeof}, which gives the size in a structured buffer. */
  public Expr size(HlslType type, int at) {
    if (type == PlainType.INVALID || !checker.requireComplete(type, at)) {
      return new Expr.Invalid(at);
    }
    if (type.hasObject() || type instanceof PlainType || (type instanceof NumericType n && n.kind().isLiteral())
        || (type instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED)) {
      return checker.error(at, "'" + type + "' has no size");
    }
    return new Expr.Literal(NumericType.UINT, at, sizes.size(type));
  }
}
