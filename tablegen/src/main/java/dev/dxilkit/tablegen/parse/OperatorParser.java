package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the bang operators, and checks the types of their operands. */
final class OperatorParser {
  private final Parse parse;
  private final Lexer lexer;
  private final ControlParser control;
  private final Map<String, Operator> byName = new HashMap<>();

  OperatorParser(Parse parse, Lexer lexer, LiteralParser literals) {
    this.parse = parse;
    this.lexer = lexer;
    this.control = new ControlParser(parse, lexer, literals);
    for (Operator operator : Operator.values()) {
      if (operator.isBang()) {
        byName.put(operator.spelling, operator);
      }
    }
    byName.put("getop", Operator.GETDAGOP);
    byName.put("setop", Operator.SETDAGOP);
  }

  Node read(@Nullable Type hint) {
    Place place = lexer.place();
    String name = lexer.symbol().text;
    Operator operator = byName.get(name);
    if (operator == null) {
      throw lexer.error("there is no operator '!" + name + "'"
          + Suggestions.didYouMean("!" + name, byName.keySet().stream().map("!"::concat).toList()));
    }
    lexer.next();
    boolean typed = operator.showsType() || (operator == Operator.GETDAGOP && lexer.at(Token.LESS));
    Type subject = typed ? parse.types.readOperatorType() : Type.ANY_RECORD;
    lexer.expect(Token.OPEN_PAREN);
    BangOperands call = new BangOperands(parse, operator, place);
    return switch (operator) {
      case ADD, SUB, MUL, DIV, AND, OR, XOR, SHL, SRA, SRL -> uniform(call, Type.INT, Type.INT, hint);
      case STRCONCAT -> uniform(call, Type.STRING, Type.STRING, hint);
      case MATCH -> uniform(call, Type.STRING, Type.BIT, hint);
      case CON -> uniform(call, Type.DAG, Type.DAG, hint);
      case EQ, NE, LE, LT, GE, GT -> comparison(call, hint);
      case NOT, LOGTWO, INITIALIZED -> unary(call, Type.INT);
      case TOLOWER, TOUPPER, REPR, GETDAGOPNAME -> unary(call, Type.STRING);
      case CAST -> unary(call, subject);
      case ISA, EXISTS, INSTANCES -> query(call, subject);
      case SIZE, EMPTY -> measure(call);
      case HEAD, TAIL, LISTFLATTEN -> listPart(call);
      case LISTCONCAT, LISTREMOVE -> lists(call, hint);
      case LISTSPLAT -> splat(call, hint);
      case RANGE -> range(call);
      case INTERLEAVE -> interleave(call, hint);
      case SUBSTR, FIND -> search(call, hint);
      case SUBST -> substitution(call, hint);
      case DAG -> dag(call);
      case GETDAGOP -> dagOperator(call, subject);
      case GETDAGARG -> dagPart(call, subject, hint);
      case GETDAGNAME -> dagPart(call, Type.STRING, hint);
      case SETDAGOP, SETDAGOPNAME -> dagPart(call, Type.DAG, hint);
      case SETDAGARG, SETDAGNAME -> dagUpdate(call);
      case IF -> control.readIf(call, hint);
      case COND -> control.readCond(call, hint);
      case SWITCH -> control.readSwitch(call, hint);
      case FOREACH, FILTER, SORT -> control.readComprehension(call, hint);
      case FOLDL -> control.readFold(call);
      case ELEMENT, SLICE, SPAN -> throw new IllegalStateException(name);
    };
  }

  private static Node uniform(BangOperands call, Type operand, Type result, @Nullable Type hint) {
    call.requireResult(result, hint);
    do {
      call.nextLike(operand);
    } while (call.operands.size() < 2 || (call.operator.chains() && call.hasNext()));
    return call.finishChain(result);
  }

  private static Node comparison(BangOperands call, @Nullable Type hint) {
    call.requireResult(Type.BIT, hint);
    Type type = call.nextTyped(null);
    boolean equality = call.operator == Operator.EQ || call.operator == Operator.NE;
    call.require(type.isNumeric() || type == Type.STRING || (equality && type.isRecord()),
        equality ? "a number, string or record" : "a number or string");
    call.nextLike(type);
    return call.finish(Type.BIT);
  }

  private static Node unary(BangOperands call, Type result) {
    call.next(null);
    return call.finish(result);
  }

  private Node query(BangOperands call, Type subject) {
    if (call.operator == Operator.ISA) {
      call.next(null);
    } else if (call.operator == Operator.INSTANCES && lexer.at(Token.CLOSE_PAREN)) {
      call.operands.add(new StringNode(".*"));
    } else {
      call.nextOf(Type.STRING);
    }
    call.close();
    Type result = call.operator == Operator.INSTANCES ? subject.list() : Type.INT;
    return call.apply(new Operation.Form(call.operator, result, subject));
  }

  private static Node measure(BangOperands call) {
    Type type = call.next(null).type();
    call.require(type.isList() || type == Type.STRING || type == Type.DAG, "a list, string or dag");
    return call.finish(Type.INT);
  }

  private Node listPart(BangOperands call) {
    Type type = call.nextList();
    if (call.operands.get(0) instanceof ListNode list && !parse.evaluator.isInDoubt()) {
      call.require(list.parts.length > 0 && !list.parts[0].isUnset(), "a list whose first element is set");
      type = list.parts[0].type().list();
    }
    boolean unwraps =
        call.operator == Operator.HEAD || (call.operator == Operator.LISTFLATTEN && type.element().isList());
    return call.finish(unwraps ? type.element() : type);
  }

  private static Node lists(BangOperands call, @Nullable Type hint) {
    Type type = hint == null ? call.nextList() : call.nextLike(hint);
    call.require(type.isList(), "a list");
    do {
      type = call.nextLike(type);
    } while (call.operator.chains() && call.hasNext());
    return call.finishChain(type);
  }

  private static Node splat(BangOperands call, @Nullable Type hint) {
    Type type = call.nextTyped(null).list();
    call.requireResult(type, hint);
    call.nextOf(Type.INT);
    return call.finish(type);
  }

  private Node range(BangOperands call) {
    List<Node> operands = call.operands;
    Node first = call.next(null);
    call.require(first.type().isList() || first.type() == Type.INT, "a list or an int");
    if (first.type().isList()) {
      operands.set(0, parse.apply(call.place, Operator.SIZE, Type.INT, first));
    }
    while (!first.type().isList() && operands.size() < 3 && call.hasNext()) {
      call.nextOf(Type.INT);
    }
    if (operands.size() == 1) {
      operands.addFirst(NumberNode.ofInt(0));
    }
    if (operands.size() == 2) {
      operands.add(NumberNode.ofInt(1));
    }
    return call.finish(Type.INT_LIST);
  }

  private static Node interleave(BangOperands call, @Nullable Type hint) {
    call.requireResult(Type.STRING, hint);
    Type element = call.nextList().element();
    call.require(element == Type.STRING || element.isNumeric(), "a list of strings or numbers");
    call.nextOf(Type.STRING);
    return call.finish(Type.STRING);
  }

  private static Node search(BangOperands call, @Nullable Type hint) {
    boolean find = call.operator == Operator.FIND;
    Type result = find ? Type.INT : Type.STRING;
    call.requireResult(result, hint);
    call.nextOfOrUnset(Type.STRING);
    call.nextOfOrUnset(find ? Type.STRING : Type.INT);
    if (call.hasNext()) {
      call.nextOfOrUnset(Type.INT);
    } else {
      call.operands.add(NumberNode.ofInt(find ? 0 : Long.MAX_VALUE));
    }
    return call.finish(result);
  }

  private static Node substitution(BangOperands call, @Nullable Type hint) {
    call.next(null);
    call.next(hint);
    return call.finish(call.nextTyped(hint));
  }

  private static Node dag(BangOperands call) {
    call.next(null);
    Node arguments = call.next(null);
    call.require(arguments.isUnset() || arguments.type().isList(), "a list of arguments");
    call.nextOfOrUnset(Type.STRING_LIST);
    call.require(!arguments.isUnset() || !call.operands.getLast().isUnset(), "arguments or names");
    return call.finish(Type.DAG);
  }

  private static Node dagOperator(BangOperands call, Type type) {
    if (!type.isRecord()) {
      throw new Rejection(call.place, "the type of !getdagop must be a class, but is '" + type + "'");
    }
    return unary(call, type);
  }

  private static Node dagPart(BangOperands call, Type result, @Nullable Type hint) {
    call.requireResult(result, hint);
    call.nextLike(Type.DAG);
    switch (call.operator) {
      case GETDAGNAME -> call.nextLike(Type.INT);
      case SETDAGOP -> call.nextLike(Type.ANY_RECORD);
      case SETDAGOPNAME -> call.nextLike(Type.STRING);
      default -> {
        Type key = call.nextTyped(null);
        call.require(key.isNumeric() || key == Type.STRING, "an index or a name");
      }
    }
    return call.finish(result);
  }

  private static Node dagUpdate(BangOperands call) {
    call.next(null);
    Type key = call.next(null).type();
    call.require(key == Type.INT || key == Type.STRING, "an index or a name");
    if (call.operator == Operator.SETDAGNAME) {
      call.nextOfOrUnset(Type.STRING);
    } else {
      call.next(null);
    }
    return call.finish(Type.DAG);
  }
}
