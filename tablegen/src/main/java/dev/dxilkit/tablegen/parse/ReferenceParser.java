package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.tablegen.eval.Conversions;
import dev.dxilkit.tablegen.lex.Lexer;
import dev.dxilkit.tablegen.lex.Token;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import java.util.ArrayList;
import java.util.List;

/** Reads references to classes and multiclasses, and checks their template arguments. */
final class ReferenceParser {
  private final Parse parse;
  private final Lexer lexer;

  ReferenceParser(Parse parse, Lexer lexer) {
    this.parse = parse;
    this.lexer = lexer;
  }

  Instance readClass() {
    Place place = lexer.place();
    Template template = parse.types.findClass(lexer.name("the name of a class"), place);
    lexer.next();
    return readArguments(template, place, true);
  }

  /** {@code convert} is false for the parent of a multiclass, whose arguments LLVM 22 passes on as they are. */
  Instance readMulticlass(boolean convert) {
    Place place = lexer.place();
    Template template = parse.types.findMulticlass(lexer.name("the name of a multiclass"), place);
    lexer.next();
    return readArguments(template, place, convert);
  }

  /** Reads the {@code <arguments>} after a name, if there are any. */
  Instance readArguments(Template template, Place place, boolean convert) {
    List<Parameter> parameters = template.parameters();
    Node[] arguments = new Node[parameters.size()];
    List<Parameter> named = new ArrayList<>(0);
    int count = 0;
    if (lexer.accept(Token.LESS) && !lexer.accept(Token.GREATER)) {
      do {
        if (count == parameters.size()) {
          throw lexer.error("too many template arguments: '" + template.name + "' takes " + count)
              .note(template.body.place(), "it is declared here");
        }
        arguments[count] = readArgument(template, parameters.get(count), named, convert);
        count++;
      } while (lexer.accept(Token.COMMA));
      if (!lexer.accept(Token.GREATER)) {
        throw lexer.expected("',' or '>'");
      }
    }
    checkGiven(parameters, count - named.size(), named, place);
    Node[] given = count == arguments.length ? arguments : Node.copy(arguments, count);
    return new Instance(template, given, named.isEmpty() ? List.of() : named, place, 0);
  }

  private Node readArgument(Template template, Parameter next, List<Parameter> named, boolean convert) {
    Place place = lexer.place();
    Parameter parameter = next;
    Node value = parse.values.read(named.isEmpty() ? next.variable.type() : null);
    if (lexer.at(Token.EQUALS)) {
      parameter = find(template, value, place);
      named.add(parameter);
      lexer.next();
      Place valuePlace = lexer.place();
      value = parse.values.read(parameter.variable.type());
      if (value.isUnset()) {
        throw new Rejection(valuePlace, "an argument that is given by name cannot be '?'");
      }
    } else if (!named.isEmpty()) {
      throw new Rejection(place, "an argument without a name cannot follow one with a name");
    }
    Node converted = Conversions.cast(value, parameter.variable.type());
    if (converted == null) {
      throw new Rejection(place, "template argument '" + parameter.variable + "' has type '"
          + parameter.variable.type() + "', but is given " + Conversions.describe(value))
          .note(parameter.place, "the argument is declared here");
    }
    return convert ? converted : value;
  }

  private Parameter find(Template template, Node name, Place place) {
    if (!(name instanceof StringNode label)) {
      throw Parse.mismatch(place, "the name of a template argument before '='", name);
    }
    Symbol symbol = parse.database.symbols.find(label.text);
    Parameter parameter = symbol == null ? null : template.parameter(symbol);
    if (parameter == null) {
      List<String> names = template.parameterNames().stream().map(known -> known.text).toList();
      throw new Rejection(place, "'" + template.name + "' has no template argument named '" + label.text + "'"
          + Suggestions.didYouMean(label.text, names));
    }
    return parameter;
  }

  private static void checkGiven(List<Parameter> parameters, int positional, List<Parameter> named, Place place) {
    boolean[] given = new boolean[parameters.size()];
    for (int i = 0; i < named.size(); i++) {
      Symbol name = named.get(i).variable.name;
      if (name.position < positional || given[name.position]) {
        throw new Rejection(place, "template argument '" + name + "' is given twice");
      }
      given[name.position] = true;
    }
    for (int i = positional; i < given.length; i++) {
      Parameter parameter = parameters.get(i);
      if (!given[i] && parameter.isRequired()) {
        throw new Rejection(place, "template argument '" + parameter.variable + "' needs a value")
            .note(parameter.place, "the argument is declared here");
      }
    }
  }
}
