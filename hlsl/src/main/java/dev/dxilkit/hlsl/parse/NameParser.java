package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.GenericTypes;
import dev.dxilkit.hlsl.check.Names;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads names with their scopes and template arguments. */
final class NameParser {
  private record Arguments(Scope scope, List<TemplateArgument> list, Cursor.Mark end) {}

  /** The lists by their first tokens. Telling a type from a value reads one twice, and so doubles at each nesting. */
  private final Map<Integer, Arguments> read = new HashMap<>();
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  NameParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  /** Reads a name. With {@code typesOnly}, as after {@code struct}, a variable does not hide a type. */
  Named name(boolean typesOnly) {
    Scope qualifier = in.accept(TokenKind.SCOPE) ? checker.unit().global() : null;
    HlslType owner = null;
    while (true) {
      boolean announced = in.accept(TokenKind.TEMPLATE);
      int at = in.at();
      Token name = identifier();
      Symbol symbol = owner != null ? null : find(qualifier, name, typesOnly || in.is(TokenKind.SCOPE));
      if (symbol instanceof Template template && template.sort() == Template.Sort.VARIABLE) {
        symbol = parser.instances.variable(template, arguments(), at);
      }
      List<TemplateArgument> explicit = null;
      HlslType type = owner instanceof TypePattern ? new TypePattern.Opaque() : type(symbol, name, at);
      if (in.is(TokenKind.LESS) && (announced || hasTemplates(symbol))) {
        explicit = arguments();
      }
      if (!in.is(TokenKind.SCOPE) || type instanceof NumericType) {
        return new Named(name, at, symbol, qualifier, owner, explicit, type);
      }
      in.take();
      qualifier = scope(symbol, type, at);
      owner = qualifier == null ? type : null;
      if (qualifier == null && !(type instanceof ObjectType || type instanceof TypePattern)) {
        if (type != PlainType.INVALID) {
          checker.error(at, "'" + name + "' is no namespace, struct or enumeration");
        }
        throw new SyntaxError();
      }
    }
  }

  static boolean hasTemplates(@Nullable Symbol symbol) {
    return symbol instanceof Symbol.Overloads overloads && !overloads.templates().isEmpty();
  }

  /** An identifier, or an operator's name as one word. */
  Token identifier() {
    if (!in.accept(TokenKind.OPERATOR)) {
      return in.identifier("a name");
    }
    if (!checker.dialect().isModern()) {
      throw in.error(in.at() - 1, "operators can be overloaded only since HLSL 2021");
    }
    TokenKind kind = in.kind();
    boolean paired = kind == TokenKind.OPEN_PAREN || kind == TokenKind.OPEN_BRACKET;
    if (!paired && kind.precedence() == 0 && kind != TokenKind.BANG && kind != TokenKind.TILDE) {
      throw in.error(in.at(), kind.isWord() ? "HLSL has no operators for conversion or allocation"
          : "'" + in.token() + "' cannot be overloaded");
    }
    return checker.spellings().word("operator" + in.take() + (paired ? in.take() : ""));
  }

  private @Nullable Symbol find(@Nullable Scope qualifier, Token name, boolean typesOnly) {
    Names names = checker.names();
    if (qualifier == null) {
      return typesOnly ? names.findTypeOrScope(name) : names.find(name);
    }
    Symbol symbol = names.findIn(qualifier, name);
    return symbol == null && qualifier == checker.unit().global() ? names.findIn(checker.unit().builtIn(), name)
        : symbol;
  }

  private @Nullable Scope scope(@Nullable Symbol symbol, @Nullable HlslType type, int at) {
    if (type instanceof Struct struct) {
      parser.instances.completeIfPutOff(struct, at);
      return struct.scope();
    }
    return type instanceof EnumType named ? named.scope() : symbol instanceof Scope namespace ? namespace : null;
  }

  private @Nullable HlslType type(@Nullable Symbol symbol, Token name, int at) {
    Symbol meant = symbol;
    if (symbol instanceof Symbol.TypeName alias) {
      // Within an instance, its template's name means the instance unless arguments follow.
      if (!(in.is(TokenKind.LESS) && alias.type() instanceof Struct own && own.template() instanceof Template template
          && template.name() == name)) {
        return alias.type();
      }
      meant = template;
    }
    if (!(meant instanceof Template || meant instanceof Symbol.Generic)) {
      return null;
    }
    if (meant instanceof Template && !in.is(TokenKind.LESS)) {
      throw in.error(at, "the template '" + name + "' needs arguments");
    }
    List<TemplateArgument> arguments = in.is(TokenKind.LESS) ? arguments() : List.of();
    Object which = meant instanceof Symbol.Generic generic ? generic.which() : meant;
    for (TemplateArgument argument : arguments) {
      if (argument == PlainType.INVALID) {
        return PlainType.INVALID;
      } else if (argument instanceof HlslType type && type.innermost() instanceof TypePattern) {
        return which instanceof Template alias && alias.sort() == Template.Sort.ALIAS
            ? parser.instances.aliasPattern(alias, arguments, at)
            : new TypePattern.Applied(which, arguments);
      }
    }
    return which instanceof Template template ? parser.instances.type(template, arguments, at)
        : GenericTypes.apply(checker, which, arguments, at);
  }

  /** Reads a list in angle brackets. */
  List<TemplateArgument> arguments() {
    int start = in.at();
    if (read.get(start) instanceof Arguments known && known.scope == checker.scope()) {
      in.moveTo(known.end);
      return known.list;
    }
    in.expect(TokenKind.LESS);
    in.descend();
    List<TemplateArgument> arguments = new ArrayList<>(3);
    while (!in.startsWithGreater() && (arguments.isEmpty() || in.accept(TokenKind.COMMA))) {
      arguments.add(argument());
    }
    in.closeAngle();
    in.ascend(1);
    read.put(start, new Arguments(checker.scope(), arguments, in.mark()));
    return arguments;
  }

  TemplateArgument argument() {
    Cursor.Mark start = in.mark();
    HlslType type = parser.types.typeIfAny(true);
    if (type != null && (in.is(TokenKind.COMMA) || in.startsWithGreater())) {
      return type;
    }
    in.reset(start);
    return number(true, "a template's argument");
  }

  /** Reads a constant integer. In a pattern, one that depends on a template's parameters is a pattern too. */
  TemplateArgument number(boolean angled, String subject) {
    if (parser.types.readsPatterns() && dependent(angled) instanceof TypePattern pattern) {
      return pattern;
    }
    boolean outer = parser.expressions.setAngled(angled);
    try {
      Long value = checker.integer(parser.expressions.conditional(), subject);
      return value == null ? PlainType.INVALID : new TemplateArgument.Integral(value);
    } finally {
      parser.expressions.setAngled(outer);
    }
  }

  /** Passes over an expression if it mentions a template's parameter. */
  private @Nullable TypePattern dependent(boolean angled) {
    Cursor.Mark start = in.mark();
    skipArgument(angled);
    for (int i = start.at(); i < in.at(); i++) {
      Symbol symbol = checker.names().find(in.token(i));
      HlslType type = symbol instanceof Symbol.Enumerator number ? number.type()
          : symbol instanceof Symbol.TypeName alias ? alias.type() : null;
      if (type instanceof TypePattern pattern) {
        return in.at() == start.at() + 1 ? pattern : new TypePattern.Opaque();
      }
    }
    in.reset(start);
    return null;
  }

  /** Passes over a type or an expression, up to the comma or bracket that ends it. */
  void skipArgument(boolean angled) {
    for (int open = 0; !in.is(TokenKind.CLOSE_PAREN) && !in.is(TokenKind.CLOSE_BRACKET);) {
      if (open == 0 && (in.is(TokenKind.COMMA) || (angled && in.startsWithGreater()))) {
        return;
      } else if (open > 0 && in.startsWithGreater()) {
        in.closeAngle();
        open--;
      } else {
        open += opensArguments() ? 1 : 0;
        in.skipGroup();
      }
    }
  }

  private boolean opensArguments() {
    if (!in.is(TokenKind.IDENTIFIER) || in.peek(1) != TokenKind.LESS) {
      return false;
    }
    Symbol symbol = checker.names().find(in.token());
    return symbol == null || !Names.isValue(symbol) || hasTemplates(symbol);
  }
}
