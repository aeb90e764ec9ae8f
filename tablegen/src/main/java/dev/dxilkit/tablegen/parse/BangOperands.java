package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operands of one use of a bang operator, read one at a time and checked. */
final class BangOperands {
  final Operator operator;
  final Place place;
  final List<Node> operands = new ArrayList<>(3);

  private final Parse parse;
  private final Lexer lexer;
  private Place operandPlace;

  /** Starts after the opening parenthesis. */
  BangOperands(Parse parse, Operator operator, Place place) {
    this.parse = parse;
    this.lexer = parse.lexer;
    this.operator = operator;
    this.place = place;
    this.operandPlace = place;
  }

  /** Reads the next operand, and before it a comma unless it is the first. */
  Node next(@Nullable Type hint) {
    if (!operands.isEmpty() && !lexer.accept(Token.COMMA)) {
      throw lexer.expected("',' and another operand of !" + operator.spelling);
    }
    return read(hint);
  }

  /** Reads an operand that starts here. */
  Node read(@Nullable Type hint) {
    operandPlace = lexer.place();
    Node operand = parse.values.read(hint);
    operands.add(operand);
    return operand;
  }

  /** Reads the next operand, which must not be {@code ?}, and returns its type. */
  Type nextTyped(@Nullable Type hint) {
    Node operand = next(hint);
    require(!operand.isUnset(), "a value that is set");
    return operand.type();
  }

  /** Reads the next operand, which must have exactly this type. */
  void nextOf(Type type) {
    require(next(null).type() == type, type);
  }

  /** Reads the next operand, which must have exactly this type or be {@code ?}. */
  void nextOfOrUnset(Type type) {
    Node operand = next(null);
    require(operand.isUnset() || operand.type().same(type), type);
  }

  /** Reads the next operand, which must be a list, and returns its type. */
  Type nextList() {
    Type type = next(null).type();
    require(type.isList(), "a list");
    return type;
  }

  /** Reads the next operand, and returns the type that it has in common with another. */
  Type nextLike(Type other) {
    Type common = other.common(nextTyped(other));
    if (common == null) {
      throw mismatch(other);
    }
    return common;
  }

  boolean hasNext() {
    return lexer.at(Token.COMMA);
  }

  /** Checks the last operand. {@code expected} is a type, or words. */
  void require(boolean condition, Object expected) {
    if (!condition) {
      throw mismatch(expected);
    }
  }

  private Rejection mismatch(Object expected) {
    String words = expected instanceof Type ? "a value of type '" + expected + "'" : expected.toString();
    return Parse.mismatch(operandPlace, words + " in !" + operator.spelling, operands.getLast());
  }

  /** Checks that the result suits the context. */
  void requireResult(Type type, @Nullable Type hint) {
    if (hint != null && !type.convertsTo(hint)) {
      throw new Rejection(place,
          "expected a value of type '" + hint + "', but !" + operator.spelling + " gives '" + type + "'");
    }
  }

  void close() {
    if (!lexer.accept(Token.CLOSE_PAREN)) {
      throw lexer.expected("')' to end !" + operator.spelling);
    }
  }

  /** Reads the closing parenthesis and applies the operator. */
  Node finish(Type type) {
    close();
    return apply(new Operation.Form(operator, type));
  }

  Node apply(Operation.Form form) {
    return parse.apply(place, form, operands.toArray(new Node[operands.size()]));
  }

  /** Like {@link #finish}, for an operator that takes any number of operands and nests to the right. */
  Node finishChain(Type type) {
    close();
    Operation.Form form = new Operation.Form(operator, type);
    Node result = operands.getLast();
    for (int i = operands.size() - 2; i >= 0; i--) {
      result = parse.apply(place, form, operands.get(i), result);
    }
    return result;
  }
}
