package dev.dxilkit.hlsl.parse;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.check.Body;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads statements. */
final class StatementParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  StatementParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  /** Reads statements in braces, in the current scope. */
  Stmt block() {
    List<Stmt> statements = new ArrayList<>();
    parser.braced(() -> statement(statements));
    return statements.isEmpty() ? Stmt.EMPTY : new Stmt.Block(statements);
  }

  /** Reads one statement, in a scope of its own. */
  private Stmt scoped() {
    Scope outer = checker.enter(Scope.block(checker.scope()));
    in.descend();
    Stmt result;
    if (in.is(TokenKind.OPEN_BRACE)) {
      result = block();
    } else {
      List<Stmt> statements = new ArrayList<>(1);
      statement(statements);
      result = new Stmt.Block(statements);
    }
    in.ascend(1);
    checker.enter(outer);
    return result;
  }

  private void statement(List<Stmt> out) {
    List<Attribute> attributes = parser.annotations.attributes();
    int at = in.at();
    switch (in.kind()) {
      case OPEN_BRACE -> out.add(scoped());
      case IF -> branch(hint(attributes, false), out);
      case SWITCH -> choice(hint(attributes, false), out);
      case FOR, WHILE, DO -> loop(attributes, out);
      case RETURN, BREAK, CONTINUE, DISCARD -> {
        out.add(jump(in.take().kind(), at));
        in.expect(TokenKind.SEMICOLON);
      }
      case CASE, DEFAULT -> throw in.error(at, "a label must stand directly within the braces of a switch");
      case SEMICOLON, PACK_ROWS, PACK_COLUMNS -> in.take();
      case USING, STATIC_ASSERT -> parser.declarations.declaration();
      default -> simple(attributes, out);
    }
  }

  private void simple(List<Attribute> attributes, List<Stmt> out) {
    if (startsDeclaration()) {
      parser.declarations.simple(attributes, out);
    } else {
      out.add(new Stmt.Evaluate(checker.concrete(parser.expressions.expression())));
      in.expect(TokenKind.SEMICOLON);
    }
  }

  /** Two words in a row can only be a declaration, even if the first is misspelt. */
  private boolean startsDeclaration() {
    if (parser.types.startsWithKeyword() || (in.is(TokenKind.IDENTIFIER) && in.peek(1).isWord())) {
      return true;
    }
    if (!parser.types.startsType()) {
      return false;
    }
    Cursor.Mark start = in.mark();
    parser.names.name(false);
    boolean constructs = in.is(TokenKind.OPEN_PAREN);
    in.reset(start);
    return !constructs;
  }

  private Stmt jump(TokenKind kind, int at) {
    Body body = checker.body();
    if (kind == TokenKind.RETURN) {
      return leave(at, requireNonNull(body.function()));
    } else if (kind == TokenKind.DISCARD) {
      return new Stmt.Discard(at);
    } else if (!body.isInLoop() && (kind == TokenKind.CONTINUE || !body.isInSwitch())) {
      checker.error(at,
          "'" + kind.spelling() + "' is not within a loop" + (kind == TokenKind.BREAK ? " or a switch" : ""));
    }
    return kind == TokenKind.BREAK ? new Stmt.Break(at) : new Stmt.Continue(at);
  }

  private Stmt leave(int at, FunctionDecl function) {
    if (!in.is(TokenKind.SEMICOLON)) {
      Expr value = parser.expressions.expression();
      if (function.result() == PlainType.VOID && value.type() != PlainType.VOID && !Checker.isInvalid(value)) {
        return new Stmt.Return(at, checker.error(at, "'" + function.name() + "' is void, and cannot return a value"));
      }
      return new Stmt.Return(at, checker.convert(value, function.result()));
    }
    if (function.result() != PlainType.VOID && function.result() != PlainType.INVALID) {
      checker.error(at, "'" + function.name() + "' must return a value");
    }
    return new Stmt.Return(at, null);
  }

  private Stmt.Hint hint(List<Attribute> attributes, boolean forLoop) {
    Stmt.Hint hint = Stmt.Hint.NONE;
    for (Attribute attribute : attributes) {
      Stmt.Hint stated = switch (attribute.name()) {
        case "branch" -> Stmt.Hint.BRANCH;
        case "flatten" -> Stmt.Hint.FLATTEN;
        case "loop" -> Stmt.Hint.LOOP;
        case "unroll" -> Stmt.Hint.UNROLL;
        default -> Stmt.Hint.NONE;
      };
      if (stated != Stmt.Hint.NONE && forLoop != (stated == Stmt.Hint.LOOP || stated == Stmt.Hint.UNROLL)) {
        parser.messages.warning("attribute-statement", attribute.at(), "[" + attribute.name() + "] is only for "
            + (forLoop ? "'if' and 'switch'" : "loops"));
      } else if (stated != Stmt.Hint.NONE) {
        if (hint != Stmt.Hint.NONE && hint != stated) {
          checker.error(attribute.at(), "[" + attribute.name() + "] contradicts the attribute before it");
        }
        hint = stated;
      }
    }
    return hint;
  }

  /** Reads an expression, or the declaration of a variable, which is then given its value by an assignment. */
  private Expr tested(List<Stmt> out) {
    return startsDeclaration() ? parser.declarations.testedVariable(out) : parser.expressions.expression();
  }

  private void branch(Stmt.Hint hint, List<Stmt> out) {
    int at = in.at();
    in.take();
    in.expect(TokenKind.OPEN_PAREN);
    Scope outer = checker.enter(Scope.block(checker.scope()));
    Expr condition = checker.operators().condition(tested(out));
    in.expect(TokenKind.CLOSE_PAREN);
    Stmt then = scoped();
    out.add(new Stmt.If(at, hint, condition, then, in.accept(TokenKind.ELSE) ? scoped() : Stmt.EMPTY));
    checker.enter(outer);
  }

  private void loop(List<Attribute> attributes, List<Stmt> out) {
    int at = in.at();
    TokenKind kind = in.take().kind();
    Scope outer = checker.enter(Scope.block(checker.scope()));
    // Before HLSL 2021, the variables of a `for` live on after it.
    boolean leaks = kind == TokenKind.FOR && !checker.dialect().isModern();
    List<Stmt> statements = leaks ? out : new ArrayList<>(2);
    if (kind != TokenKind.DO) {
      in.expect(TokenKind.OPEN_PAREN);
    }
    if (kind == TokenKind.FOR && !in.accept(TokenKind.SEMICOLON)) {
      simple(List.of(), statements);
    }
    List<Variable> written = checker.body().beginLoop();
    try {
      Stmt body = kind == TokenKind.DO ? doBody() : Stmt.EMPTY;
      Expr condition = kind == TokenKind.FOR && in.is(TokenKind.SEMICOLON) ? null
          : checker.operators().condition(tested(statements));
      Expr step = kind == TokenKind.FOR ? step() : null;
      in.expect(TokenKind.CLOSE_PAREN);
      if (kind == TokenKind.DO) {
        in.expect(TokenKind.SEMICOLON);
      } else {
        body = scoped();
      }
      statements
          .add(new Stmt.Loop(at, hint(attributes, true), unrollCount(attributes, at), kind != TokenKind.DO, condition,
              step, body, written));
    } finally {
      checker.body().endLoop();
    }
    if (!leaks) {
      out.add(new Stmt.Block(statements));
    }
    checker.enter(leaks ? Scope.block(checker.scope()) : outer);
  }

  private Stmt doBody() {
    Stmt body = scoped();
    in.expect(TokenKind.WHILE);
    in.expect(TokenKind.OPEN_PAREN);
    return body;
  }

  private @Nullable Expr step() {
    in.expect(TokenKind.SEMICOLON);
    return in.is(TokenKind.CLOSE_PAREN) ? null : parser.expressions.expression();
  }

  private int unrollCount(List<Attribute> attributes, int at) {
    Attribute unroll = Attribute.find(attributes, "unroll");
    if (unroll == null || unroll.arguments().isEmpty()) {
      return 0;
    }
    if (unroll.arguments().getFirst() instanceof Expr.Literal count && count.isFloat()) {
      parser.messages.warning("ignored-attributes", unroll.at(),
          "the count of [unroll] is no integer, and is passed over");
      return 0;
    }
    if (unroll.arguments().getFirst() instanceof Expr.Literal count && count.asLong() > 0
        && unroll.arguments().size() == 1) {
      return (int) Math.min(count.asLong(), Integer.MAX_VALUE);
    }
    checker.error(at, "this loop's [unroll] must have one positive constant");
    return 0;
  }

  private void choice(Stmt.Hint hint, List<Stmt> out) {
    int at = in.at();
    in.take();
    in.expect(TokenKind.OPEN_PAREN);
    Scope outer = checker.enter(Scope.block(checker.scope()));
    Expr value = selector(tested(out));
    in.expect(TokenKind.CLOSE_PAREN);
    Sections sections = new Sections(value.type());
    checker.body().countSwitch(1);
    try {
      if (in.is(TokenKind.OPEN_BRACE)) {
        parser.braced(sections::read);
      } else {
        sections.read();
      }
    } finally {
      checker.body().countSwitch(-1);
    }
    out.add(new Stmt.Switch(at, hint, value, sections.all, sections.shared));
    checker.enter(outer);
  }

  private Expr selector(Expr value) {
    if (value.type().numeric() instanceof NumericType type && type.size() == 1) {
      ScalarKind kind = type.kind();
      return checker.cast(value, kind.isInteger() && kind.precision() >= Integer.SIZE ? NumericType.of(kind)
          : NumericType.INT, value.at());
    }
    return Checker.isInvalid(value) ? value
        : checker.error(value.at(), "a switch takes an integer, not '" + value.type() + "'");
  }

  /** The body of a switch, as it is read. */
  private final class Sections {
    private final HlslType type;
    private final List<Stmt.Section> all = new ArrayList<>();
    private final List<Variable> shared = new ArrayList<>();
    private final Set<Long> taken = new HashSet<>();
    private boolean hasDefault;

    Sections(HlslType type) {
      this.type = type;
    }

    /** Reads a statement, after any labels. */
    void read() {
      if (in.is(TokenKind.CASE) || in.is(TokenKind.DEFAULT)) {
        labels();
      }
      List<Stmt> statements = new ArrayList<>(1);
      statement(statements);
      for (Stmt statement : statements) {
        Stmt kept = statement instanceof Stmt.Declare declaration ? share(declaration.variable()) : statement;
        if (!all.isEmpty()) {
          all.getLast().statements().add(kept);
        }
      }
    }

    private Stmt share(Variable variable) {
      shared.add(variable);
      variable.markWritten();
      Expr target = new Expr.Reference(variable.type(), variable.at(), variable);
      return variable.initializer() instanceof Expr value
          ? new Stmt.Evaluate(new Expr.Assign(variable.type(), variable.at(), target, value))
          : variable.type().hasObject() ? new Stmt.Declare(variable) : Stmt.EMPTY;
    }

    private void labels() {
      List<Long> labels = new ArrayList<>(1);
      boolean isDefault = false;
      for (int at = in.at(); in.is(TokenKind.CASE) || in.is(TokenKind.DEFAULT); at = in.at()) {
        if (in.take().kind() == TokenKind.DEFAULT) {
          if (hasDefault) {
            checker.error(at, "this switch already has a default");
          }
          hasDefault = true;
          isDefault = true;
        } else if (checker.integer(checker.cast(parser.expressions.conditional(), type, at),
            "a label") instanceof Long label) {
          if (!taken.add(label)) {
            checker.error(at, "this switch already has the label " + label);
          }
          labels.add(label);
        }
        in.expect(TokenKind.COLON);
      }
      all.add(new Stmt.Section(labels, isDefault, new ArrayList<>()));
    }
  }
}
