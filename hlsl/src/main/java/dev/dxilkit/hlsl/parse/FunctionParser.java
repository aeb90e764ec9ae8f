package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Body;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.Completion;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Reads functions' signatures and bodies. */
final class FunctionParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  FunctionParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  /** Reads a function from its parameters on, and tells whether it had a body. */
  boolean declaration(TypeParser.Specifiers specifiers, Named named) {
    Scope outer = checker.scope();
    Scope home = named.qualifier() == null ? outer : named.qualifier();
    if (named.qualifier() == null && !outer.isNamespace() && outer.owner() == null) {
      throw in.error(named.at(),
          "a function cannot be declared within another, and a variable is initialized with '='");
    }
    if (named.name().text().startsWith("operator") && !named.name().text().matches("\\w+") && home.owner() == null) {
      checker.error(named.at(), "only a struct's methods can overload operators");
    }
    checker.enter(home);
    FunctionDecl function = signature(specifiers, named, home, outer.isWithinInstance());
    checker.enter(outer);
    if (named.qualifier() != null && checker.declarations().earlier(named.name(), function) == null) {
      throw in.error(named.at(),
          "'" + home.qualifiedName() + "' declares no '" + named.name() + "' with these parameters");
    }
    if (specifiers.definesType()) {
      checker.error(named.at(), "a type cannot be defined in the result of a function");
    }
    FunctionDecl first = checker.declarations().function(named.name(), function);
    function = function.inheriting(first);
    if (!in.is(TokenKind.OPEN_BRACE)) {
      return false;
    }
    if (outer.owner() != null) {
      parser.structs.putOff(first, new Unit.Unparsed(function, home, in.at()));
      in.skipGroup();
    } else if (checker.unit().definition(first) instanceof Definition earlier) {
      checker.error(named.at(), "'" + named.name() + "' is already defined",
          new Messages.Note(earlier.function().at(), "it was first defined here"));
      in.skipGroup();
    } else {
      checker.unit().unparsed().remove(first);
      in.moveTo(define(first, new Unit.Unparsed(function, home, in.at())));
    }
    return true;
  }

  /** Reads parameters and what follows them, up to a body. The function is not declared. */
  FunctionDecl signature(TypeParser.Specifiers specifiers, Named named, Scope home, boolean instance) {
    HlslType result = parser.types.declared(specifiers);
    Scope outer = checker.enter(Scope.block(checker.scope()));
    in.expect(TokenKind.OPEN_PAREN);
    List<Variable> parameters = new ArrayList<>(4);
    if (in.is(TokenKind.VOID) && in.peek(1) == TokenKind.CLOSE_PAREN) {
      in.take();
    }
    while (parameters.isEmpty() ? !in.is(TokenKind.CLOSE_PAREN) : in.accept(TokenKind.COMMA)) {
      parameters.add(parameter());
    }
    in.expect(TokenKind.CLOSE_PAREN);
    checker.enter(outer);
    long modifiers = specifiers.modifiers();
    if (in.isWord("const")) {
      in.take();
      modifiers |= Modifier.CONST_METHOD.bit();
    }
    result = parser.types.dimensions(result);
    Struct owner = home.owner() instanceof Struct struct && !Modifier.STATIC.isIn(modifiers) ? struct : null;
    return new FunctionDecl(named.name().text(), named.at(), home, result, List.copyOf(parameters), owner, modifiers,
        parser.annotations.annotations(), specifiers.attributes(), instance);
  }

  private Variable parameter() {
    if (in.is(TokenKind.ELLIPSIS)) {
      throw in.error(in.at(), "HLSL has no functions with a variable number of arguments");
    }
    TypeParser.Specifiers specifiers = parser.types.specifiers(parser.annotations.attributes());
    int at = in.at();
    Token name = in.is(TokenKind.IDENTIFIER) ? in.take() : null;
    Variable parameter = checker.declarations().parameter(parser.declarations.declarator(specifiers, name, at));
    if (!in.accept(TokenKind.ASSIGN)) {
      return parameter;
    }
    if (parser.types.readsPatterns()) {
      parser.names.skipArgument(false);
      return parameter;
    }
    Body outer = checker.enter(new Body(null));
    try {
      parameter.setInitializer(parser.declarations.initializer(parameter), checker.body().uses());
    } finally {
      checker.enter(outer);
    }
    return parameter;
  }

  /** Checks a body, as the definition of the function that was first declared as {@code first}, and gives its end. */
  int define(FunctionDecl first, Unit.Unparsed text) {
    FunctionDecl function = text.declaration();
    Body body = new Body(function);
    Scope scope = Scope.block(text.scope());
    return parser.elsewhere(text.start(), scope, body, () -> {
      if (first.owner() instanceof Struct owner) {
        long constant = function.has(Modifier.CONST_METHOD) ? Modifier.CONST.bit() : 0;
        body.setSelf(
            new Variable("this", function.at(), scope, owner, Storage.PARAMETER, constant, Annotations.NONE,
                List.of()));
      }
      checker.requireComplete(function.result(), function.at());
      for (Variable parameter : function.parameters()) {
        checker.requireComplete(parameter.type(), parameter.at());
        body.add(parameter);
        if (!parameter.name().isEmpty()) {
          checker.names().declare(scope, checker.spellings().word(parameter.name()), parameter.at(), parameter);
        }
      }
      int errors = parser.messages.errorCount();
      Stmt block = parser.statements.block();
      if (errors == parser.messages.errorCount()) {
        checkResults(function, block);
      }
      checker.unit().define(first, new Definition(function, body.self(), block, body.slots(), body.uses()));
      return in.at();
    });
  }

  private void checkResults(FunctionDecl function, Stmt block) {
    if (function.result() != PlainType.VOID && Completion.canComplete(checker, block)) {
      parser.messages.warning("return-type", WarningOptions.Level.ERROR, in.at() - 1,
          "'" + function.name() + "' can reach its end without returning a value");
    }
    for (Variable parameter : function.parameters()) {
      if (!parameter.isIn() && !parameter.isWritten() && parameter.type() instanceof NumericType
          && !parameter.name().isEmpty() && Attribute.find(parameter.attributes(), "maybe_unused") == null) {
        parser.messages.warning("parameter-usage", parameter.at(),
            "nothing writes the out parameter '" + parameter + "'");
      }
    }
  }
}
