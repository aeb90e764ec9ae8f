package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.eval.Conversions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Unset;
import dev.dxilkit.tablegen.model.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads numbers, strings, and the literals of bits, lists and dags. */
final class LiteralParser {
  private static final Set<String> DAG_OPERATORS = Set.of("cast", "getdagop", "getop");

  private final Parse parse;
  private final Lexer lexer;

  LiteralParser(Parse parse, Lexer lexer) {
    this.parse = parse;
    this.lexer = lexer;
  }

  /** Reads a value that is one token. */
  Node readAtom() {
    Node value = switch (lexer.token()) {
      case INTEGER -> NumberNode.ofInt(lexer.number());
      case BINARY -> BitsNode.spread(Type.bits(lexer.digits()), NumberNode.ofInt(lexer.number()));
      case TRUE -> NumberNode.ofInt(true);
      case FALSE -> NumberNode.ofInt(false);
      case QUESTION -> Unset.VALUE;
      case CODE_BLOCK -> new StringNode(lexer.text(), true);
      default -> throw lexer.expected("a value");
    };
    lexer.next();
    return value;
  }

  Node readString() {
    String text = lexer.text();
    lexer.next();
    if (!lexer.at(Token.STRING_LITERAL)) {
      return new StringNode(text);
    }
    StringBuilder joined = new StringBuilder(text);
    for (; lexer.at(Token.STRING_LITERAL); lexer.next()) {
      joined.append(lexer.text());
    }
    return new StringNode(joined.toString());
  }

  Node readBits() {
    Place brace = lexer.place();
    lexer.next();
    List<Node> bits = new ArrayList<>();
    for (Node element : readElements(Token.CLOSE_BRACE, null)) {
      if (element.type().isBits() && (element instanceof BitsNode || element instanceof Variable)) {
        for (int i = element.type().width - 1; i >= 0; i--) {
          bits.add(element.bit(i));
        }
      } else {
        Node bit = Conversions.cast(element, Type.BIT);
        if (bit == null) {
          throw Parse.mismatch(brace, "bits between these braces", element);
        }
        bits.add(bit);
      }
      Limits.check(bits.size(), Limits.BITS, "bits");
    }
    Collections.reverse(bits);
    return new BitsNode(bits.toArray(new Node[0]));
  }

  private List<Node> readElements(Token close, @Nullable Type hint) {
    List<Node> elements = new ArrayList<>();
    if (!lexer.at(close)) {
      do {
        elements.add(parse.values.read(hint));
      } while (lexer.accept(Token.COMMA) && !lexer.at(Token.CLOSE_BRACKET));
    }
    if (!lexer.accept(close)) {
      throw lexer.expected("',' or " + close.describe());
    }
    return elements;
  }

  Node readList(@Nullable Type hint) {
    Place bracket = lexer.place();
    lexer.next();
    if (hint != null && !hint.isList()) {
      throw lexer.error("expected a value of type '" + hint + "', but found a list");
    }
    Type wanted = hint == null ? null : hint.element();
    List<Node> elements = readElements(Token.CLOSE_BRACKET, wanted);
    Type written = null;
    if (lexer.accept(Token.LESS)) {
      written = parse.types.read();
      lexer.expect(Token.GREATER);
    }
    Type type = commonType(elements, "the elements of this list", bracket);
    if (written != null) {
      checkElements(type, written, bracket);
      type = written;
    }
    if (wanted != null) {
      checkElements(type, wanted, bracket);
    }
    if (type == null) {
      if (hint == null) {
        throw errorAfter(bracket, "the type of this list is not known; write it as in []<int>");
      }
      return new ListNode(hint, elements);
    }
    return new ListNode(type.list(), elements);
  }

  private void checkElements(@Nullable Type type, Type wanted, Place bracket) {
    if (type != null && !type.convertsTo(wanted)) {
      throw errorAfter(bracket, "expected list elements of type '" + wanted + "', but they have type '" + type + "'");
    }
  }

  /** The type of all values that are not {@code ?}, or null if there are none. They have just been read. */
  @Nullable
  Type commonType(List<Node> values, String what, Place start) {
    Type type = null;
    for (Node value : values) {
      if (!value.isUnset()) {
        Type common = type == null ? value.type() : type.common(value.type());
        if (common == null) {
          throw errorAfter(start, what + " differ in type: '" + type + "' and " + Conversions.describe(value));
        }
        type = common;
      }
    }
    return type;
  }

  /** An error about a construct that has just ended. It is on the line where LLVM has it, and points at the start. */
  Rejection errorAfter(Place start, String message) {
    Place end = lexer.place();
    boolean sameLine = end.source() == start.source() && end.line() == start.line();
    return new Rejection(sameLine ? start : end, message).note(start, "it starts here");
  }

  Node readDag() {
    lexer.next();
    if (!lexer.at(Token.NAME) && !lexer.at(Token.QUESTION) && !lexer.at(Token.OPEN_BRACKET)
        && !(lexer.at(Token.OPERATOR) && DAG_OPERATORS.contains(lexer.symbol().text))) {
      throw lexer.expected("the operator of a dag");
    }
    Node operator = parse.values.read(null);
    Node operatorName = lexer.accept(Token.COLON) ? readDagName() : Unset.VALUE;
    List<Node> parts = new ArrayList<>();
    List<Node> names = new ArrayList<>();
    if (!lexer.at(Token.CLOSE_PAREN)) {
      do {
        boolean onlyName = lexer.at(Token.DAG_NAME);
        parts.add(onlyName ? Unset.VALUE : parse.values.read(null));
        names.add(onlyName || lexer.accept(Token.COLON) ? readDagName() : Unset.VALUE);
      } while (lexer.accept(Token.COMMA));
    }
    if (!lexer.accept(Token.CLOSE_PAREN)) {
      throw lexer.expected("',' or ')'");
    }
    parts.add(operator);
    names.add(operatorName);
    return new DagNode(parts.toArray(new Node[parts.size()]), names.toArray(new Node[names.size()]));
  }

  private Node readDagName() {
    Symbol name = lexer.symbol();
    lexer.expect(Token.DAG_NAME);
    return name.string();
  }
}
