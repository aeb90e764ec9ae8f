package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.tablegen.eval.Evaluator;
import dev.dxilkit.tablegen.eval.Expander;
import dev.dxilkit.tablegen.eval.Fields;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Statement;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Type;
import dev.dxilkit.tablegen.model.Unset;
import dev.dxilkit.tablegen.model.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the statements of a file, and hands each to the loop or multiclass around it, or else to the expander. */
final class StatementParser {
  private static final Type CHOICE = Type.BIT.list();

  private final Parse parse;
  private final Lexer lexer;
  private final Database database;
  private final RecordParser records;
  private final Expander expander;
  /** The bodies of the enclosing loops and conditionals. */
  private final List<List<Statement>> loops = new ArrayList<>();
  private @Nullable Template multiclass;

  StatementParser(Parse parse) {
    this.parse = parse;
    this.lexer = parse.lexer;
    this.database = parse.database;
    this.records = new RecordParser(parse);
    this.expander = new Expander(parse.evaluator);
  }

  void readFile() {
    while (!lexer.at(Token.END)) {
      readStatement();
    }
  }

  private void readStatement() {
    Place start = lexer.place();
    parse.evaluator.budget.renew();
    parse.enter();
    try {
      switch (lexer.token()) {
        case DEF -> readDef();
        case DEFM -> readDefm();
        case LET -> readLet();
        case CLASS -> readClass();
        case MULTICLASS -> readMulticlass();
        case FOREACH -> readForeach();
        case IF -> readIf();
        case DEFSET -> readDefset();
        case DEFTYPE -> readDeftype();
        case DEFVAR -> records.readDefvar();
        case ASSERT, DUMP -> add(records.readCheck());
        default -> throw notAStatement();
      }
    } catch (Rejection rejection) {
      throw rejection.at(start);
    }
    parse.leave();
  }

  private Rejection notAStatement() {
    Rejection rejection = lexer.expected("a statement, such as 'def', 'class' or 'let'");
    if (!lexer.at(Token.NAME)) {
      return rejection;
    }
    Place place = lexer.place();
    String name = lexer.symbol().text;
    lexer.next();
    return lexer.at(Token.EQUALS) ? new Rejection(place, "a statement cannot start with '" + name + " ='; write 'let' "
        + "before it to set a field of the records that follow, or 'defvar' to name a value") : rejection;
  }

  /** Reads one statement, or any number in braces. */
  private void readBlock() {
    Place brace = lexer.place();
    if (!lexer.accept(Token.OPEN_BRACE)) {
      readStatement();
      return;
    }
    readUntilBrace(brace);
    lexer.next();
  }

  private void readUntilBrace(Place opening) {
    while (!lexer.at(Token.CLOSE_BRACE)) {
      if (lexer.at(Token.END)) {
        throw lexer.expected("'}'").note(opening, "to close this brace");
      }
      readStatement();
    }
  }

  private void add(Statement statement) {
    if (loops.isEmpty()) {
      expander.add(statement, multiclass == null ? null : multiclass.statements);
    } else {
      loops.getLast().add(statement);
    }
  }

  private void readDef() {
    Place keyword = lexer.place();
    lexer.next();
    Place place = lexer.at(Token.NAME) ? lexer.place() : keyword;
    Node name = readName(place);
    RecordNode record = name == null ? database.newRecord(database.nextAnonymousName(), keyword, true)
        : database.newRecord(name, place, false);
    records.read(record, null);
    add(record);
  }

  /** Reads the name of a def or defm, if it has one. */
  private @Nullable Node readName(Place place) {
    Node name = parse.values.atEndOfName() ? Unset.VALUE : parse.values.readName(Type.STRING);
    if (name.isUnset()) {
      return null;
    }
    Node qualified = qualified(name, place);
    if (qualified.type() != Type.STRING) {
      throw Parse.mismatch(place, "a string as the name", name);
    }
    return qualified;
  }

  /** In a multiclass, a name that does not mention {@code NAME} starts with it. */
  private Node qualified(Node name, Place place) {
    return multiclass == null || Evaluator.mentions(name, multiclass.nameVariable.name) ? name
        : parse.apply(place, Operator.STRCONCAT, Type.STRING, multiclass.nameVariable, name);
  }

  private void readDefm() {
    Place keyword = lexer.place();
    lexer.next();
    Node written = readName(keyword);
    Node name = written != null ? written : qualified(database.nextAnonymousName(), keyword);
    lexer.expect(Token.COLON);
    Place first = lexer.place();
    List<Statement> made = new ArrayList<>();
    boolean classes = false;
    do {
      if (classes) {
        Instance parent = parse.values.references.readClass();
        for (RecordNode record : recordsIn(made, new ArrayList<>())) {
          Fields.inherit(parse.evaluator, record, parent, record.name());
        }
      } else {
        Instance reference = parse.values.references.readMulticlass(true);
        expander.expand(reference, name, multiclass == null && loops.isEmpty(), made, reference.place);
      }
      if (!lexer.accept(Token.COMMA)) {
        break;
      }
      classes |= database.classes.containsKey(lexer.name("the name of a class or multiclass").text);
    } while (true);
    if (!lexer.at(Token.SEMICOLON)) {
      throw lexer.expected("',' or ';'");
    }
    addAll(made, first);
    lexer.next();
  }

  private void addAll(List<Statement> made, Place defm) {
    for (Statement statement : made) {
      try {
        if (statement instanceof RecordNode record) {
          records.applyLets(record);
        } else {
          for (RecordNode record : recordsIn(List.of(statement), new ArrayList<>())) {
            records.applyLets(record);
          }
        }
        add(statement);
      } catch (Rejection rejection) {
        throw rejection.at(defm).note(defm, "instantiated from this multiclass reference");
      }
    }
  }

  private static List<RecordNode> recordsIn(List<Statement> statements, List<RecordNode> found) {
    for (Statement statement : statements) {
      if (statement instanceof RecordNode record) {
        found.add(record);
      } else if (statement instanceof Statement.Loop loop) {
        recordsIn(loop.body(), found);
      }
    }
    return found;
  }

  private void readLet() {
    int outer = records.lets.size();
    do {
      lexer.next();
      records.lets.add(records.readLet(null));
    } while (lexer.at(Token.COMMA));
    if (!lexer.accept(Token.IN)) {
      throw lexer.expected("',' or 'in'");
    }
    if (lexer.at(Token.OPEN_BRACE)) {
      parse.scopes.enter(null, null);
      readBlock();
      parse.scopes.leave();
    } else {
      readStatement();
    }
    records.lets.subList(outer, records.lets.size()).clear();
  }

  private void readClass() {
    refuseInside(true);
    lexer.next();
    String name = lexer.name("the name of the class").text;
    Template template = database.classes.get(name);
    if (template == null) {
      template = database.newTemplate(name, lexer.place(), false);
    } else if (template.isEmpty()) {
      template.body.moveTo(lexer.place());
    } else {
      throw lexer.error("class '" + name + "' is already defined").note(template.body.place(), "it is defined here");
    }
    if (parse.types.aliases.containsKey(name)) {
      throw lexer.error("there is already a type named '" + name + "'");
    }
    lexer.next();
    records.read(template.body, template);
    template.body.sealPlaces();
    warnOfUnusedArguments(template);
  }

  private void readMulticlass() {
    refuseInside(true);
    lexer.next();
    String name = lexer.name("the name of the multiclass").text;
    Template earlier = database.multiclasses.get(name);
    if (earlier != null) {
      throw lexer.error("multiclass '" + name + "' is already defined").note(earlier.body.place(),
          "it is defined here");
    }
    Template template = database.newTemplate(name, lexer.place(), true);
    lexer.next();
    multiclass = template;
    parse.scopes.enter(null, template);
    records.readParameters(template);
    boolean inherits = lexer.accept(Token.COLON);
    if (inherits) {
      do {
        List<Statement> inherited = new ArrayList<>();
        expander.expand(parse.values.references.readMulticlass(false), template.nameVariable, false, inherited, null);
        template.statements.addAll(inherited);
      } while (lexer.accept(Token.COMMA));
    }
    if (!inherits || !lexer.accept(Token.SEMICOLON)) {
      readMulticlassBody();
    }
    parse.scopes.leave();
    multiclass = null;
    warnOfUnusedArguments(template);
  }

  private void readMulticlassBody() {
    Place brace = lexer.place();
    lexer.expect(Token.OPEN_BRACE);
    if (lexer.at(Token.CLOSE_BRACE)) {
      throw lexer.error("a multiclass needs at least one statement");
    }
    readUntilBrace(brace);
    records.closeBody();
  }

  private void warnOfUnusedArguments(Template template) {
    for (Parameter parameter : template.parameters()) {
      if (parse.settings.warnUnused() && !parameter.isUsed()) {
        parse.reporter.remark(Severity.WARNING, parameter.place, "unused template argument: " + parameter.variable);
      }
    }
  }

  /** Refuses the current statement inside a multiclass, and perhaps inside a loop. */
  private void refuseInside(boolean loop) {
    if (multiclass != null || (loop && !loops.isEmpty())) {
      throw lexer.error(lexer.token().describe() + " is not allowed inside "
          + (multiclass != null ? "a multiclass" : "'foreach' or 'if'"));
    }
  }

  private void readForeach() {
    Place place = lexer.place();
    lexer.next();
    Symbol name = lexer.name("the name of the loop's variable");
    lexer.next();
    lexer.expect(Token.EQUALS);
    Node list = parse.values.ranges.readLoopList();
    lexer.expect(Token.IN);
    readLoopBody(place, new Variable(name, list.type().element(), Mask.local(name)), list);
  }

  private void readIf() {
    Place place = lexer.place();
    lexer.next();
    Node condition = parse.values.read(null);
    lexer.expect(Token.THEN);
    Node once = new ListNode(CHOICE, List.of(NumberNode.TRUE));
    Node never = new ListNode(CHOICE, List.of());
    readLoopBody(place, null, parse.apply(place, Operator.IF, CHOICE, condition, once, never));
    if (lexer.accept(Token.ELSE)) {
      readLoopBody(place, null, parse.apply(place, Operator.IF, CHOICE, condition, never, once));
    }
  }

  private void readLoopBody(Place place, @Nullable Variable variable, Node list) {
    loops.add(new ArrayList<>());
    parse.scopes.enterLoop(variable);
    readBlock();
    parse.scopes.leave();
    add(new Statement.Loop(place, variable == null ? null : variable.name, list, loops.removeLast()));
  }

  private void readDefset() {
    refuseInside(false);
    lexer.next();
    Place place = lexer.place();
    Type type = parse.types.read();
    if (!type.isList()) {
      throw new Rejection(place, "a defset needs a list type, but has '" + type + "'");
    }
    Symbol name = records.newGlobalName();
    lexer.next();
    lexer.expect(Token.EQUALS);
    if (!lexer.at(Token.OPEN_BRACE)) {
      throw lexer.expected("'{'");
    }
    expander.defsets.add(new Expander.Defset(place, type.element(), new ArrayList<>()));
    readBlock();
    database.globals.put(name.text, new ListNode(type, expander.defsets.removeLast().members()));
  }

  private void readDeftype() {
    refuseInside(false);
    lexer.next();
    String name = lexer.name("the name of the type").text;
    if (parse.types.aliases.containsKey(name) || database.classes.containsKey(name)) {
      throw lexer.error("there is already a type named '" + name + "'");
    }
    lexer.next();
    lexer.expect(Token.EQUALS);
    Place place = lexer.place();
    Type type = parse.types.read();
    if (type.isRecord()) {
      throw new Rejection(place, "deftype cannot name a class such as '" + type + "'");
    }
    parse.types.aliases.put(name, type);
    lexer.expect(Token.SEMICOLON);
  }
}
