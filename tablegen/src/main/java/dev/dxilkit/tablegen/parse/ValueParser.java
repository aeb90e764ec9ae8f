package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads values and their suffixes. A {@code hint} is the type that the context wants, if it is known: it gives an
 * empty list its type.
 */
final class ValueParser {
  final RangeParser ranges;
  final ReferenceParser references;

  private final Parse parse;
  private final Lexer lexer;
  private final LiteralParser literals;
  private final OperatorParser operators;

  ValueParser(Parse parse, Lexer lexer) {
    this.parse = parse;
    this.lexer = lexer;
    ranges = new RangeParser(parse, lexer);
    references = new ReferenceParser(parse, lexer);
    literals = new LiteralParser(parse, lexer);
    operators = new OperatorParser(parse, lexer, literals);
  }

  Node read(@Nullable Type hint) {
    return read(hint, false);
  }

  /** Reads the name of a def or defm, or what follows a paste. There, a name that no scope has is its own text. */
  Node readName(@Nullable Type hint) {
    return read(hint, true);
  }

  /** Whether the current token ends the name of a def or defm. */
  boolean atEndOfName() {
    return lexer.at(Token.COLON) || lexer.at(Token.SEMICOLON) || lexer.at(Token.OPEN_BRACE);
  }

  private Node read(@Nullable Type hint, boolean naming) {
    parse.enter();
    Node value = readSimple(hint, naming);
    while (true) {
      Token token = lexer.token();
      if (token == Token.DOT) {
        value = readField(value);
      } else if (token == Token.PASTE) {
        value = readPaste(value, hint);
      } else if (token == Token.OPEN_BRACE && !naming) {
        value = ranges.readBitsOf(value);
      } else if (token == Token.OPEN_BRACKET) {
        value = ranges.readSliceOf(value);
      } else {
        parse.leave();
        return value;
      }
    }
  }

  private Node readSimple(@Nullable Type hint, boolean naming) {
    return switch (lexer.token()) {
      case NAME -> readIdentifier(naming);
      case OPERATOR -> operators.read(hint);
      case STRING_LITERAL -> literals.readString();
      case OPEN_BRACE -> literals.readBits();
      case OPEN_BRACKET -> literals.readList(hint);
      case OPEN_PAREN -> literals.readDag();
      default -> literals.readAtom();
    };
  }

  private Node readIdentifier(boolean naming) {
    Symbol name = lexer.symbol();
    Place place = lexer.place();
    lexer.next();
    if (lexer.at(Token.LESS)) {
      Instance reference = references.readArguments(parse.types.findClass(name, place), place, true);
      try {
        return parse.evaluator.instantiate(reference);
      } catch (Rejection rejection) {
        throw parse.located(rejection, place);
      }
    }
    // Before '=', a name is that of a template argument.
    boolean label = lexer.at(Token.EQUALS);
    Node value = label ? null : parse.scopes.find(name);
    if (value != null) {
      return value;
    }
    return label || naming ? name.string() : global(name, place);
  }

  private Node global(Symbol name, Place place) {
    Node value = parse.database.global(name);
    return value != null ? value : ownName(name.text, place);
  }

  /** A name that is not defined can only be that of the def being read. */
  private Node ownName(String name, Place place) {
    Database database = parse.database;
    RecordNode record = parse.record;
    Template sameName = database.classes.get(name);
    if (record != null && record.name() instanceof StringNode own && own.text.equals(name)
        && (sameName == null || sameName.body != record)) {
      return new Operation(new Operation.Form(Operator.CAST, record.type()), own);
    }
    List<String> known = parse.scopes.names();
    known.addAll(database.defNames());
    known.addAll(database.globals.keySet());
    throw new Rejection(place, "no record, field or variable named '" + name + "' is defined here"
        + (sameName != null ? "; it is a class, so a record of it is written '" + name + "<>'"
            : Suggestions.didYouMean(name, known)));
  }

  private Node readField(Node record) {
    lexer.next();
    Symbol name = lexer.name("the name of a field");
    Slot field = record.field(name);
    if (field == null) {
      throw Mistakes.noField(record, name.text).at(lexer.place());
    }
    Node value;
    try {
      value = parse.evaluator.access(record, name, field.type(), parse.record);
    } catch (Rejection rejection) {
      throw parse.located(rejection, lexer.place());
    }
    lexer.next();
    return value;
  }

  private Node readPaste(Node left, @Nullable Type hint) {
    Place place = lexer.place();
    if (left.type().isList()) {
      lexer.next();
      return atEndOfName() ? left : parse.apply(place, Operator.LISTCONCAT, left.type(), left, read(hint));
    }
    Node start = asString(left, place);
    lexer.next();
    Node end = atEndOfName() ? StringNode.EMPTY : asString(readName(null), place);
    return parse.apply(place, Operator.STRCONCAT, Type.STRING, start, end);
  }

  private Node asString(Node value, Place paste) {
    if (value.isUnset()) {
      throw new Rejection(paste, "'?' cannot be pasted");
    }
    return value.type() == Type.STRING ? value : parse.apply(paste, Operator.CAST, Type.STRING, value);
  }
}
