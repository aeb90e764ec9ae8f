package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.eval.Assignments;
import dev.dxilkit.tablegen.eval.Conversions;
import dev.dxilkit.tablegen.eval.Fields;
import dev.dxilkit.tablegen.eval.Let;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.Statement;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Unset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the template arguments, parents and body of a class or def, and the items that statements share with bodies.
 */
final class RecordParser {
  /** The assignments of the enclosing {@code let ... in}, outermost first. */
  final List<Let> lets = new ArrayList<>();

  private final Parse parse;
  private final Lexer lexer;
  private final Assignments assignments;

  RecordParser(Parse parse) {
    this.parse = parse;
    this.lexer = parse.lexer;
    this.assignments = new Assignments(parse.evaluator);
  }

  /** Reads a class or def from after its name. {@code template} is null for a def. */
  void read(RecordNode record, @Nullable Template template) {
    parse.record = record;
    parse.scopes.enter(record, template);
    if (template != null) {
      readParameters(template);
    }
    boolean inherits = lexer.accept(Token.COLON);
    if (inherits) {
      do {
        inherit(record, template, parse.values.references.readClass());
      } while (lexer.accept(Token.COMMA));
    }
    if (!lexer.at(Token.SEMICOLON) && !lexer.at(Token.OPEN_BRACE)) {
      throw lexer.expected(inherits ? "',', '{' or ';'" : "':', '{' or ';'");
    }
    applyLets(record);
    if (!lexer.accept(Token.SEMICOLON)) {
      Place brace = lexer.place();
      lexer.next();
      while (!lexer.at(Token.CLOSE_BRACE)) {
        readItem(record, brace);
      }
      assignments.close(record);
      closeBody();
    }
    parse.scopes.leave();
    parse.record = null;
  }

  /** Reads the closing brace of a class, def or multiclass. */
  void closeBody() {
    lexer.expect(Token.CLOSE_BRACE);
    if (lexer.at(Token.SEMICOLON)) {
      parse.reporter.error(lexer.error("a body does not end with a semicolon; remove it"));
      lexer.next();
    }
  }

  private void inherit(RecordNode record, @Nullable Template template, Instance parent) {
    if (template == null) {
      Fields.inherit(parse.evaluator, record, parent, record.name());
      return;
    }
    if (parent.template.type().derivesFrom(template)) {
      throw new Rejection(parent.place, "class '" + template.name + "' cannot derive from itself");
    }
    Fields.inherit(parse.evaluator, record, parent, template.nameVariable);
    template.updateAncestors(parse.database.classes.values());
  }

  void applyLets(RecordNode record) {
    for (int i = 0; i < lets.size(); i++) {
      assignments.apply(record, lets.get(i));
    }
    assignments.close(record);
  }

  /** Reads the {@code <declarations>} of a class or multiclass, if it has any. */
  void readParameters(Template template) {
    if (!lexer.accept(Token.LESS)) {
      return;
    }
    do {
      lexer.accept(Token.FIELD);
      Type type = parse.types.read();
      Symbol name = declaredName();
      if (template.parameter(name) != null) {
        throw lexer.error("there is already a template argument named '" + name + "'");
      }
      Place place = lexer.place();
      lexer.next();
      Node fallback = lexer.accept(Token.EQUALS) ? readDefault(name, type) : Unset.VALUE;
      template.addParameter(name, type, place, fallback);
    } while (lexer.accept(Token.COMMA));
    if (!lexer.accept(Token.GREATER)) {
      throw lexer.expected("',' or '>'");
    }
  }

  private Node readDefault(Symbol name, Type type) {
    Place place = lexer.place();
    Node value = parse.values.read(type);
    Node stored = Conversions.store(value, type);
    if (stored == null) {
      throw Parse.mismatch(place, "a default of type '" + type + "' for '" + name + "'", value);
    }
    return stored;
  }

  private Symbol declaredName() {
    Symbol name = lexer.name("a name to declare");
    if (name == parse.scopes.implicitName) {
      throw lexer.error("'NAME' is reserved");
    }
    return name;
  }

  private void readItem(RecordNode record, Place brace) {
    switch (lexer.token()) {
      case ASSERT, DUMP -> record.addCheck(readCheck());
      case DEFVAR -> readDefvar();
      case LET -> {
        lexer.next();
        Let let = readLet(record);
        if (lexer.at(Token.IN) || lexer.at(Token.COMMA)) {
          throw lexer.expected("';'").note(brace, "'let ... in' cannot stand in a body, and this brace is still open");
        }
        lexer.expect(Token.SEMICOLON);
        assignments.apply(record, let);
      }
      case END, DEF, DEFM, CLASS, MULTICLASS, FOREACH, IF, DEFSET, DEFTYPE ->
          throw lexer.expected("a field, 'let' or '}'").note(brace, "this brace is still open");
      default -> readField(record);
    }
  }

  private void readField(RecordNode record) {
    boolean loose = lexer.accept(Token.FIELD);
    if (lexer.at(Token.NAME) && record.field(lexer.symbol()) != null && !parse.types.names(lexer.symbol())) {
      String field = lexer.symbol().text;
      throw lexer.error("'" + field + "' is a field, not a type; to set it, write 'let " + field + "'");
    }
    Type type = parse.types.read();
    Symbol name = declaredName();
    if (parse.scopes.hasLocal(name)) {
      throw lexer.error("there is already a variable named '" + name + "'");
    }
    assignments.forget(record.shape().find(name));
    Fields.declare(record, new Slot(name, type, loose, lexer.place()));
    lexer.next();
    if (lexer.accept(Token.EQUALS)) {
      Place place = lexer.place();
      Fields.set(record, record.shape().find(name), parse.values.read(type), place);
    }
    lexer.expect(Token.SEMICOLON);
  }

  /** Reads one assignment after {@code let}, in the body of a record or else before {@code in}. */
  Let readLet(@Nullable RecordNode record) {
    Place place = lexer.place();
    Symbol name = lexer.name("the name of a field");
    lexer.next();
    Let.Mode mode = Let.Mode.REPLACE;
    if (lexer.at(Token.NAME) && (name.text.equals("append") || name.text.equals("prepend"))) {
      mode = name.text.equals("append") ? Let.Mode.APPEND : Let.Mode.PREPEND;
      place = lexer.place();
      name = lexer.symbol();
      lexer.next();
    }
    int[] bits = null;
    if (lexer.at(Token.OPEN_BRACE) || (record == null && lexer.at(Token.LESS))) {
      if (mode != Let.Mode.REPLACE) {
        throw lexer.error("'let append' and 'let prepend' cannot take a range of bits");
      }
      bits = parse.values.ranges.readPositions(lexer.at(Token.LESS) ? Token.GREATER : Token.CLOSE_BRACE);
    }
    lexer.expect(Token.EQUALS);
    Type hint = record == null ? null : record.shape().slot(Fields.position(record, name, place)).type();
    if (bits != null && hint != null && hint.isBits()) {
      hint = Type.bits(bits.length);
    }
    return new Let(name, mode, bits, parse.values.read(hint), place);
  }

  /** Reads an {@code assert} or a {@code dump}. */
  Statement.Check readCheck() {
    Place place = lexer.place();
    Node condition = null;
    if (lexer.accept(Token.ASSERT)) {
      place = lexer.place();
      condition = parse.values.read(null);
      lexer.expect(Token.COMMA);
    } else {
      lexer.next();
    }
    Node message = parse.values.read(null);
    if (condition == null && message instanceof RecordNode) {
      message = parse.apply(place, Operator.REPR, Type.STRING, message);
    }
    lexer.expect(Token.SEMICOLON);
    if (condition == null && parse.record == null) {
      try {
        message = parse.evaluator.settle(message);
      } catch (Rejection rejection) {
        throw rejection.at(place);
      }
    }
    return new Statement.Check(place, condition, message);
  }

  void readDefvar() {
    lexer.next();
    Scopes scopes = parse.scopes;
    Symbol name = scopes.isTopLevel() ? newGlobalName() : lexer.name("the name of a variable");
    if (scopes.hasLocal(name) || (parse.record != null && parse.record.field(name) != null)) {
      throw lexer
          .error("there is already a " + (scopes.hasLocal(name) ? "variable" : "field") + " named '" + name + "'");
    }
    lexer.next();
    lexer.expect(Token.EQUALS);
    Node value = parse.values.read(null);
    lexer.expect(Token.SEMICOLON);
    if (scopes.isTopLevel()) {
      parse.database.globals.put(name.text, value);
    } else {
      scopes.addLocal(name, value);
    }
  }

  /** The current token's name, which no def or global variable may have. */
  Symbol newGlobalName() {
    Symbol name = lexer.name("the name of a variable");
    if (parse.database.global(name) != null) {
      throw lexer.error("there is already a def or global variable named '" + name + "'");
    }
    return name;
  }
}
