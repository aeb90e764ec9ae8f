package dev.dxilkit.tablegen.parse;

import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the operators that choose between arms, and those that bind variables. */
final class ControlParser {
  private final Parse parse;
  private final Lexer lexer;
  private final LiteralParser literals;

  ControlParser(Parse parse, Lexer lexer, LiteralParser literals) {
    this.parse = parse;
    this.lexer = lexer;
    this.literals = literals;
  }

  Node readIf(BangOperands call, @Nullable Type hint) {
    call.next(null);
    List<Node> arms = List.of(call.next(hint), call.next(hint));
    call.close();
    return call.apply(new Operation.Form(Operator.IF, typeOfArms(call, arms)));
  }

  /** Errors in the conditions and arms are put off, and come up again in those that are reached. */
  Node readCond(BangOperands call, @Nullable Type hint) {
    parse.evaluator.addDoubt(1);
    do {
      call.read(null);
      lexer.expect(Token.COLON);
      call.read(hint);
    } while (lexer.accept(Token.COMMA) && !lexer.at(Token.CLOSE_PAREN));
    return finishCond(call);
  }

  /** {@code !switch(key, case: value, ..., default)} is a {@code !cond} of comparisons. */
  Node readSwitch(BangOperands call, @Nullable Type hint) {
    Type type = call.nextTyped(null);
    call.require(type.isNumeric() || type == Type.STRING || type.isRecord(), "a number, string or record");
    List<Node> operands = call.operands;
    Node key = operands.removeLast();
    parse.evaluator.addDoubt(1);
    while (true) {
      if (!lexer.accept(Token.COMMA)) {
        throw lexer.expected("',' and a case or the default value");
      }
      // Whether this is a case or the default shows only after it, but no case is a list.
      Node label = call.read(lexer.at(Token.OPEN_BRACKET) ? hint : null);
      if (!lexer.at(Token.COLON)) {
        operands.add(operands.size() - 1, NumberNode.ofInt(true));
        return finishCond(call);
      }
      call.require(type.common(label.type()) != null, type);
      operands.set(operands.size() - 1, parse.apply(call.place, Operator.EQ, Type.BIT, key, label));
      lexer.expect(Token.COLON);
      call.read(hint);
    }
  }

  private Node finishCond(BangOperands call) {
    parse.evaluator.addDoubt(-1);
    call.close();
    List<Node> arms = new ArrayList<>();
    for (int i = 1; i < call.operands.size(); i += 2) {
      arms.add(call.operands.get(i));
    }
    return call.apply(new Operation.Form(Operator.COND, typeOfArms(call, arms)));
  }

  private Type typeOfArms(BangOperands call, List<Node> arms) {
    Type type = literals.commonType(arms, "the arms", call.place);
    if (type == null) {
      throw literals.errorAfter(call.place, "!" + call.operator.spelling + " has no type, because every arm is '?'");
    }
    return type;
  }

  /** Reads {@code !foreach}, {@code !filter} or {@code !sort}. */
  Node readComprehension(BangOperands call, @Nullable Type hint) {
    Operator operator = call.operator;
    Symbol name = readVariable();
    lexer.expect(Token.COMMA);
    Type source = call.next(null).type();
    boolean maps = operator == Operator.FOREACH;
    call.require(source.isList() || (maps && source == Type.DAG), maps ? "a list or dag" : "a list");
    if (hint != null && hint.kind != source.kind) {
      call.requireResult(source, hint);
    }
    Type bodyHint = null;
    if (hint != null && source.isList() && operator != Operator.SORT) {
      bodyHint = maps ? hint.element() : Type.INT;
    }
    parse.scopes.bind(new Variable(name, source.isList() ? source.element() : source, Mask.local(name)));
    Type body = call.next(bodyHint).type();
    parse.scopes.unbind(name);
    call.require(operator != Operator.SORT || body.isNumeric() || body == Type.STRING, "a number or string as the key");
    call.require(!maps || source == Type.DAG || body != Type.UNSET, "a value that is set");
    call.close();
    Type result = maps && source.isList() ? body.list() : source;
    return call.apply(new Operation.Form(operator, result, result, name));
  }

  Node readFold(BangOperands call) {
    Type type = call.nextTyped(null);
    Type element = call.nextList().element();
    lexer.expect(Token.COMMA);
    Symbol accumulator = readVariable();
    parse.scopes.bind(new Variable(accumulator, type, Mask.local(accumulator)));
    lexer.expect(Token.COMMA);
    Symbol name = readVariable();
    parse.scopes.bind(new Variable(name, element, Mask.local(name)));
    Node body = call.next(null);
    parse.scopes.unbind(name);
    parse.scopes.unbind(accumulator);
    if (!body.type().same(type)) {
      throw literals.errorAfter(call.place,
          "the expression of !foldl must have the type of its start, '" + type + "', but has '" + body.type() + "'");
    }
    call.close();
    return call.apply(new Operation.Form(Operator.FOLDL, type, type, accumulator, name));
  }

  private Symbol readVariable() {
    Symbol name = lexer.name("the name of a variable");
    if (parse.scopes.isBound(name) || (parse.record != null && parse.record.field(name) != null)) {
      throw lexer.error("'" + name + "' is already the name of a field or of an enclosing operator's variable");
    }
    lexer.next();
    return name;
  }
}
