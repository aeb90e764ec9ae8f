package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Type;
import java.util.HashMap;
import java.util.Map;

/** Reads types, and the names of classes and multiclasses. */
final class TypeParser {
  /** The names that {@code deftype} has given. */
  final Map<String, Type> aliases = new HashMap<>();

  private final Lexer lexer;
  private final Database database;

  TypeParser(Lexer lexer, Database database) {
    this.lexer = lexer;
    this.database = database;
  }

  Type read() {
    int lists = 0;
    while (lexer.accept(Token.LIST)) {
      lexer.expect(Token.LESS);
      lists++;
    }
    Type type = readElement();
    for (int i = 0; i < lists; i++) {
      type = type.list();
      lexer.expect(Token.GREATER);
    }
    return type;
  }

  private Type readElement() {
    Type type = switch (lexer.token()) {
      case STRING, CODE -> Type.STRING;
      case BIT -> Type.BIT;
      case INT -> Type.INT;
      case DAG -> Type.DAG;
      case BITS -> readWidth();
      case NAME -> aliases.containsKey(lexer.symbol().text) ? aliases.get(lexer.symbol().text)
          : findClass(lexer.symbol(), lexer.place()).type();
      default -> throw lexer.expected("a type");
    };
    lexer.next();
    return type;
  }

  /** Whether a name is that of a type. */
  boolean names(Symbol name) {
    return aliases.containsKey(name.text) || database.classes.containsKey(name.text);
  }

  private Type readWidth() {
    lexer.next();
    lexer.expect(Token.LESS);
    if (!lexer.at(Token.INTEGER) || lexer.number() < 0) {
      throw lexer.expected("the number of bits");
    }
    Type type = Type.bits(lexer.number());
    lexer.next();
    if (!lexer.at(Token.GREATER)) {
      throw lexer.expected("'>'");
    }
    return type;
  }

  /** Reads the {@code <type>} of an operator. */
  Type readOperatorType() {
    lexer.expect(Token.LESS);
    if (lexer.at(Token.CODE)) {
      throw lexer.error("an operator cannot take the type 'code'; use 'string'");
    }
    Type type = read();
    lexer.expect(Token.GREATER);
    return type;
  }

  Template findClass(Symbol name, Place place) {
    Template found = database.classes.get(name.text);
    if (found == null) {
      throw new Rejection(place, "no class named '" + name + "' is defined"
          + (database.multiclasses.containsKey(name.text) ? "; it is a multiclass, which needs 'defm'"
              : Suggestions.didYouMean(name.text, database.classes.keySet())));
    }
    return found;
  }

  Template findMulticlass(Symbol name, Place place) {
    Template found = database.multiclasses.get(name.text);
    if (found == null) {
      throw new Rejection(place, "no multiclass named '" + name + "' is defined"
          + (database.classes.containsKey(name.text) ? "; it is a class, which needs 'def'"
              : Suggestions.didYouMean(name.text, database.multiclasses.keySet())));
    }
    return found;
  }
}
