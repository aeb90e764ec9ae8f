package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.eval.Conversions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads ranges: the constant ones of bits and loops, and the slices of lists. */
final class RangeParser {
  private final Parse parse;
  private final Lexer lexer;

  RangeParser(Parse parse, Lexer lexer) {
    this.parse = parse;
    this.lexer = lexer;
  }

  /** Reads what a {@code foreach} runs over. */
  Node readLoopList() {
    List<Node> numbers = new ArrayList<>();
    if (lexer.at(Token.OPEN_BRACE)) {
      readPieces(Token.CLOSE_BRACE, numbers);
    } else {
      Place place = lexer.place();
      Node first = parse.values.read(null);
      if (first.type().isList()) {
        return first;
      }
      readRestOfPiece(first, place, numbers);
    }
    return new ListNode(Type.INT_LIST, numbers);
  }

  /** Reads bit positions from an opening token to {@code close}. The one that is written last comes first. */
  int[] readPositions(Token close) {
    List<Node> numbers = new ArrayList<>();
    readPieces(close, numbers);
    int[] positions = new int[numbers.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[positions.length - 1 - i] = (int) Math.min(numbers.get(i).number(), Integer.MAX_VALUE);
    }
    return positions;
  }

  private void readPieces(Token close, List<Node> numbers) {
    lexer.next();
    do {
      Place place = lexer.place();
      readRestOfPiece(parse.values.read(null), place, numbers);
    } while (lexer.accept(Token.COMMA));
    lexer.expect(close);
  }

  private void readRestOfPiece(Node first, Place place, List<Node> numbers) {
    long start = bound(first, place);
    Node last = readUpperBound();
    long end = last == null ? start : bound(last, place);
    long distance = Math.abs(end - start);
    if (distance >= Limits.ELEMENTS - numbers.size()) {
      throw Limits.exceeded(Limits.ELEMENTS, "numbers in a range").at(place);
    }
    parse.evaluator.budget.spend(distance);
    for (long i = 0; i <= distance; i++) {
      numbers.add(NumberNode.ofInt(start <= end ? start + i : start - i));
    }
  }

  private static long bound(Node value, Place place) {
    if (!NumberNode.isInt(value) || value.number() < 0) {
      throw Parse.mismatch(place, "a range of known integers that are not negative", value);
    }
    return value.number();
  }

  /** Reads {@code ...b} or {@code -b}, if it is here. The lexer takes the minus sign of {@code 1-3} for a sign. */
  private @Nullable Node readUpperBound() {
    if (lexer.accept(Token.ELLIPSIS) || lexer.accept(Token.MINUS)) {
      return parse.values.read(null);
    }
    if (!lexer.at(Token.INTEGER)) {
      return null;
    }
    if (-lexer.number() < 0) {
      throw lexer.expected("',' or '...' between the numbers of a range");
    }
    Node bound = NumberNode.ofInt(-lexer.number());
    lexer.next();
    return bound;
  }

  /** Reads the suffix {@code {positions}} of a value. */
  Node readBitsOf(Node value) {
    Place brace = lexer.place();
    int[] positions = readPositions(Token.CLOSE_BRACE);
    if (!value.type().isBits() && !NumberNode.isInt(value)) {
      throw Parse.mismatch(brace, "bits or a known integer before a range of bits", value);
    }
    int width = value.type().isBits() ? value.type().width : Long.SIZE;
    Node[] bits = new Node[positions.length];
    for (int i = 0; i < bits.length; i++) {
      if (positions[i] >= width) {
        throw new Rejection(brace, "there is no bit " + positions[i] + " in " + Conversions.describe(value));
      }
      bits[i] = value.bit(positions[i]);
    }
    return new BitsNode(bits);
  }

  /** Reads the suffix {@code [indices]} of a value. */
  Node readSliceOf(Node list) {
    Place bracket = lexer.place();
    if (!list.type().isList()) {
      throw Parse.mismatch(bracket, "a list before '['", list);
    }
    lexer.next();
    Node indices = readIndices(bracket);
    Node result = indices.type().isList() ? parse.apply(bracket, Operator.SLICE, list.type(), list, indices)
        : parse.apply(bracket, Operator.ELEMENT, list.type().element(), list, indices);
    lexer.expect(Token.CLOSE_BRACKET);
    return result;
  }

  /** One index with no comma is an {@code int}, and anything else a list of them. */
  private Node readIndices(Place bracket) {
    Node piece = readIndex();
    if (!lexer.at(Token.COMMA)) {
      return piece;
    }
    Node joined = null;
    List<Node> singles = new ArrayList<>();
    while (true) {
      boolean more = lexer.accept(Token.COMMA) && !lexer.at(Token.CLOSE_BRACKET);
      boolean single = !piece.type().isList();
      if (single) {
        singles.add(piece);
      }
      if (!singles.isEmpty() && (!single || !more)) {
        joined = join(bracket, joined, new ListNode(Type.INT_LIST, singles));
        singles.clear();
      }
      joined = single ? joined : join(bracket, joined, piece);
      if (!more) {
        return Objects.requireNonNull(joined);
      }
      piece = readIndex();
    }
  }

  private Node join(Place place, @Nullable Node left, Node right) {
    return left == null ? right : parse.apply(place, Operator.LISTCONCAT, Type.INT_LIST, left, right);
  }

  private Node readIndex() {
    Place place = lexer.place();
    Node first = parse.values.read(null);
    Node last = readUpperBound();
    if (last == null) {
      if (first.type() != Type.INT && !first.type().same(Type.INT_LIST)) {
        throw Parse.mismatch(place, "an int or a list<int> as an index", first);
      }
      return first;
    }
    if (first.type() != Type.INT || last.type() != Type.INT) {
      throw Parse.mismatch(place, "an int at each end of a range", first.type() != Type.INT ? first : last);
    }
    return parse.apply(place, Operator.SPAN, Type.INT_LIST, first, last);
  }
}
