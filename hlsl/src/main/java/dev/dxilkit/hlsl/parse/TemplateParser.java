package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.Deduction;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Reads templates' declarations, as far as is needed to choose among them and to find their tokens again. */
final class TemplateParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  TemplateParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  void declaration() {
    int at = in.at();
    in.take();
    boolean inPrelude =
        checker.scope() != checker.unit().global() && checker.scope().parent() == checker.unit().builtIn();
    if (!checker.dialect().isModern() && !inPrelude) {
      throw in.error(at, "templates exist only since HLSL 2021");
    }
    if (!in.accept(TokenKind.LESS)) {
      // An explicit instantiation makes nothing that a use would not make.
      skipToEnd();
      return;
    }
    Scope home = checker.scope();
    checker.enter(Scope.block(home));
    List<Template.Parameter> parameters = parameters();
    boolean outer = parser.types.setReadsPatterns(!parameters.isEmpty());
    try {
      if (in.is(TokenKind.TEMPLATE)) {
        throw in.error(at, "a template within a template must be defined inside its struct");
      } else if (in.accept(TokenKind.USING)) {
        alias(home, parameters);
      } else if ((in.is(TokenKind.STRUCT) || in.is(TokenKind.CLASS)) && !returnsStruct()) {
        struct(home, parameters);
      } else {
        function(home, parameters);
      }
    } finally {
      parser.types.setReadsPatterns(outer);
      checker.enter(home);
    }
  }

  private boolean returnsStruct() {
    return in.peek(1) == TokenKind.IDENTIFIER && in.peek(2) == TokenKind.IDENTIFIER;
  }

  /** Reads the parameters, and declares each as a pattern. */
  private List<Template.Parameter> parameters() {
    List<Template.Parameter> parameters = new ArrayList<>();
    boolean outer = parser.types.setReadsPatterns(true);
    try {
      while (parameters.isEmpty() ? !in.startsWithGreater() : in.accept(TokenKind.COMMA)) {
        parameters.add(parameter(new TypePattern.Parameter(parameters.size())));
      }
    } finally {
      parser.types.setReadsPatterns(outer);
    }
    in.closeAngle();
    return parameters;
  }

  private Template.Parameter parameter(TypePattern pattern) {
    int start = in.at();
    boolean isType = (in.is(TokenKind.TYPENAME) || in.is(TokenKind.CLASS)) && in.peek(2) != TokenKind.SCOPE
        && in.peek(2) != TokenKind.LESS;
    if (isType) {
      in.take();
    } else if (!in.is(TokenKind.TEMPLATE)) {
      parser.types.type();
    }
    if (in.is(TokenKind.ELLIPSIS) || in.is(TokenKind.TEMPLATE)) {
      throw in.error(in.at(), "a template's parameter must be one type or one integer");
    }
    int at = in.at();
    Token name = in.is(TokenKind.IDENTIFIER) ? in.take() : null;
    int defaultAt = in.accept(TokenKind.ASSIGN) ? in.at() : -1;
    parser.names.skipArgument(true);
    if (name != null) {
      checker.names().declare(checker.scope(), name, at,
          isType ? new Symbol.TypeName(pattern, false) : new Symbol.Enumerator(pattern, 0));
    }
    return new Template.Parameter(name, isType ? -1 : start, defaultAt);
  }

  /** Passes over the rest of a declaration, and tells whether it ended in braces. */
  private boolean skipToEnd() {
    while (!in.is(TokenKind.OPEN_BRACE) && !in.is(TokenKind.SEMICOLON)) {
      in.skipGroup();
    }
    boolean braces = in.is(TokenKind.OPEN_BRACE);
    in.skipGroup();
    return braces;
  }

  private void alias(Scope home, List<Template.Parameter> parameters) {
    int at = in.at();
    Token name = in.identifier("an alias's name");
    in.expect(TokenKind.ASSIGN);
    checker.names().declare(home, name, at,
        new Template(Template.Sort.ALIAS, name, at, home, parameters, in.at(), List.of(), true));
    skipToEnd();
  }

  private void struct(Scope home, List<Template.Parameter> parameters) {
    int start = in.at();
    in.take();
    parser.annotations.attributes();
    int at = in.at();
    Token name = in.identifier("a struct's name");
    Symbol earlier = in.is(TokenKind.LESS) ? checker.names().find(name) : checker.unit().find(home, name);
    List<TemplateArgument> patterns = in.is(TokenKind.LESS) ? parser.names.arguments() : List.of();
    boolean defined = skipToEnd();
    if (defined) {
      in.expect(TokenKind.SEMICOLON);
    }
    Template template = new Template(Template.Sort.STRUCT, name, at, home, parameters, start, patterns, defined);
    if (earlier instanceof Template primary && (!patterns.isEmpty() || !primary.isDefined() || !defined)) {
      checker.unit().addCompanion(primary, template);
    } else if (patterns.isEmpty()) {
      checker.names().declare(home, name, at, template);
    } else {
      checker.error(at, "'" + name + "' is no template, and cannot be specialized");
    }
  }

  private void function(Scope home, List<Template.Parameter> parameters) {
    int start = in.at();
    TypeParser.Specifiers specifiers = parser.types.specifiers(parser.annotations.attributes());
    Named named = parser.declarations.declaredName();
    if (!in.is(TokenKind.OPEN_PAREN)) {
      if (!Modifier.STATIC.isIn(specifiers.modifiers()) || named.symbol() != null || named.owner() != null) {
        throw in.error(named.at(),
            "a variable's template must be static, and not a member that is defined outside its struct");
      }
      checker.names().declare(home, named.name(), named.at(),
          new Template(Template.Sort.VARIABLE, named.name(), named.at(), home, parameters, start, List.of(), true));
      skipToEnd();
      return;
    }
    if (named.owner() instanceof TypePattern.Applied owner && owner.template() instanceof Template primary) {
      checker.unit().addCompanion(primary, new Template(Template.Sort.FUNCTION, named.name(), named.at(), home,
          parameters, start, owner.arguments(), skipToEnd()));
      return;
    }
    Scope scope = named.qualifier() == null ? home : named.qualifier();
    if (parameters.isEmpty()) {
      specialize(specifiers, named, scope);
      return;
    }
    if (named.qualifier() != null) {
      checker.scope().open(scope);
    }
    List<TemplateArgument> patterns = new ArrayList<>();
    for (Variable parameter : parser.functions.signature(specifiers, named, scope, true).parameters()) {
      patterns.add(parameter.type());
    }
    declare(new Template(Template.Sort.FUNCTION, named.name(), named.at(), scope, parameters, start, patterns,
        skipToEnd()));
  }

  private void declare(Template template) {
    if (checker.unit().find(template.scope(), template.name()) instanceof Symbol.Overloads overloads) {
      for (Template earlier : overloads.templates()) {
        if (!(earlier.isDefined() && template.isDefined()) && earlier.patterns().equals(template.patterns())
            && earlier.parameters().size() == template.parameters().size()) {
          checker.unit().addCompanion(earlier, template);
          return;
        }
      }
    }
    checker.declarations().add(template.scope(), template.name(), template.at(),
        new Symbol.Overloads(List.of(), List.of(template)));
  }

  /** {@code template<>} before a function gives one instance, or one method of an instance, a body of its own. */
  private void specialize(TypeParser.Specifiers specifiers, Named named, Scope scope) {
    if (!(checker.names().findIn(scope, named.name()) instanceof Symbol.Overloads overloads)) {
      throw in.error(named.at(), "'" + named.name() + "' is no template, and cannot be specialized");
    }
    checker.enter(scope);
    FunctionDecl function = parser.functions.signature(specifiers, named, scope, true);
    FunctionDecl instance = named.explicit() == null ? checker.declarations().earlier(named.name(), function) : null;
    List<HlslType> types = function.parameters().stream().map(Variable::type).toList();
    for (Template template : overloads.templates()) {
      Deduction deduction = new Deduction(template, named.explicit() == null ? List.of() : named.explicit(), true);
      if (instance == null && template.patterns().size() == types.size()
          && deduction.matchAll(template.patterns(), types)) {
        instance = parser.instances.declareSpecialized(template, deduction.arguments(), function, named.at());
      }
    }
    if (instance == null) {
      throw in.error(named.at(), "no template '" + named.name() + "' has such an instance");
    }
    checker.unit().unparsed().remove(instance);
    if (in.is(TokenKind.OPEN_BRACE)) {
      checker.unit().unparsed().put(instance, new Unit.Unparsed(function, scope, in.at()));
    }
    skipToEnd();
    parser.instances.defineIfPutOff(instance, named.at());
  }
}
