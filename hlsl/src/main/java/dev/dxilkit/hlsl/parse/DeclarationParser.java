package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.binding.SubobjectKind;
import dev.dxilkit.hlsl.check.Body;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.Declarator;
import dev.dxilkit.hlsl.check.ModifierRules;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.BufferBlock;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads declarations in namespaces, structs and blocks, and all of those that declare variables. */
final class DeclarationParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;
  private @Nullable BufferBlock block;

  DeclarationParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  void declaration() {
    List<Attribute> attributes = parser.annotations.attributes();
    switch (in.kind()) {
      case SEMICOLON, PACK_ROWS, PACK_COLUMNS -> in.take();
      case NAMESPACE -> namespace();
      case USING -> using();
      case TEMPLATE -> parser.templates.declaration();
      case CBUFFER, TBUFFER -> buffer();
      case STATIC_ASSERT -> assertion();
      default -> {
        if (in.token().text().toLowerCase(Locale.ROOT).startsWith("technique") && !parser.types.startsType()) {
          skipEffect("a technique");
        } else if (in.isWord("static_assert") && in.peek(1) == TokenKind.OPEN_PAREN) {
          assertion();
        } else {
          simple(attributes, new ArrayList<>(0));
        }
      }
    }
  }

  /** Passes over something of an effect file, which ends in braces and has no bearing on a shader. */
  private void skipEffect(String subject) {
    parser.messages.warning("effects-syntax", in.at(), subject + " belongs to effect files, and is passed over");
    while (!in.is(TokenKind.OPEN_BRACE)) {
      in.skipGroup();
    }
    in.skipGroup();
  }

  private void namespace() {
    int at = in.at();
    in.take();
    Scope outer = checker.scope();
    if (!outer.isNamespace()) {
      throw in.error(at, "a namespace can only be declared in another");
    }
    Scope namespace = outer;
    do {
      boolean unnamed = in.is(TokenKind.OPEN_BRACE);
      Token name = unnamed ? checker.spellings().word("(unnamed namespace)") : in.identifier("a namespace's name");
      namespace = checker.names().namespace(namespace, name, at, unnamed);
    } while (in.accept(TokenKind.SCOPE));
    checker.enter(namespace);
    parser.braced(this::declaration);
    checker.enter(outer);
  }

  private void using() {
    in.take();
    Scope scope = checker.scope();
    int at = in.at();
    if (in.accept(TokenKind.NAMESPACE)) {
      if (!(parser.names.name(true).symbol() instanceof Scope namespace)) {
        throw in.error(at + 1, "expected a namespace");
      }
      checker.unit().open(scope, namespace);
    } else if (in.peek(1) == TokenKind.ASSIGN) {
      Token name = in.identifier("an alias's name");
      in.take();
      TypeParser.Specifiers specifiers = parser.types.specifiers(List.of());
      alias(name, at, parser.types.dimensions(parser.types.aliased(specifiers)), specifiers.modifiers());
    } else {
      in.accept(TokenKind.TYPENAME);
      Named named = parser.names.name(false);
      if (named.symbol() instanceof Symbol.Overloads overloads) {
        checker.declarations().add(scope, named.name(), at, overloads);
      } else if (named.symbol() == null) {
        checker.names().unknown(named.name(), named.at(), named.qualifier());
      } else if (checker.unit().find(scope, named.name()) != named.symbol()) {
        checker.names().declare(scope, named.name(), at, named.symbol());
      }
    }
    in.expect(TokenKind.SEMICOLON);
  }

  private void alias(Token name, int at, HlslType type, long modifiers) {
    ModifierRules.check(parser.messages, modifiers, ModifierRules.Site.TYPE, at);
    if (type instanceof Struct struct) {
      struct.nameIfUnnamed(name.text());
    }
    if (!(checker.unit().find(checker.scope(), name) instanceof Symbol.TypeName earlier
        && earlier.type().equals(type))) {
      checker.names().declare(checker.scope(), name, at, new Symbol.TypeName(type, Modifier.CONST.isIn(modifiers)));
    }
  }

  private void buffer() {
    boolean texture = in.take().kind() == TokenKind.TBUFFER;
    int at = in.at();
    if (!checker.scope().isNamespace()) {
      throw in.error(at, "a buffer can only be declared outside structs and functions");
    }
    String name = in.identifier("the buffer's name").text();
    BufferBlock outer = block;
    block = new BufferBlock(name, at, texture, parser.annotations.annotations());
    checker.unit().blocks().add(block);
    try {
      parser.braced(this::declaration);
    } finally {
      block = outer;
    }
  }

  private void assertion() {
    int at = in.at();
    in.take();
    in.expect(TokenKind.OPEN_PAREN);
    List<Expr> arguments = parser.expressions.arguments();
    in.expect(TokenKind.SEMICOLON);
    if (arguments.isEmpty() || arguments.size() > 2) {
      checker.error(at, "an assertion takes a condition and a message");
    } else if (checker.integer(checker.operators().condition(arguments.getFirst()),
        "an assertion's condition") instanceof Long holds
        && holds == 0) {
      checker.error(at,
          "this assertion fails" + (arguments.getLast() instanceof Expr.Text why ? ": " + why.text() : ""));
    }
  }

  /** Reads a declaration that starts with a type. Those of local variables add statements. */
  void simple(List<Attribute> attributes, List<Stmt> out) {
    TypeParser.Specifiers specifiers = parser.types.specifiers(attributes);
    if (in.accept(TokenKind.SEMICOLON)) {
      if (!specifiers.definesType()) {
        parser.messages.warning("missing-declarations", specifiers.at(), "this declares nothing");
      } else if (specifiers.type() instanceof Struct inner && inner.name().isEmpty()
          && checker.scope().owner() instanceof Struct owner) {
        parser.structs.embed(owner, inner, specifiers.at(), Storage.FIELD);
      }
      return;
    }
    do {
      if (in.is(TokenKind.COLON) && checker.scope().owner() instanceof Struct owner) {
        parser.structs.field(owner, declarator(specifiers, null, in.at()));
        continue;
      }
      Named named = declaredName();
      if (in.is(TokenKind.OPEN_PAREN)) {
        if (parser.functions.declaration(specifiers, named)) {
          return;
        }
      } else if (Modifier.TYPEDEF.isIn(specifiers.modifiers())) {
        alias(named.name(), named.at(), parser.types.dimensions(parser.types.aliased(specifiers)),
            specifiers.modifiers());
      } else if (named.qualifier() != null) {
        defineMember(named, declarator(specifiers, named.name(), named.at()));
      } else if (checker.scope().owner() instanceof Struct owner && !Modifier.STATIC.isIn(specifiers.modifiers())) {
        parser.structs.field(owner, declarator(specifiers, named.name(), named.at()));
      } else {
        variable(specifiers, named, out);
      }
    } while (in.accept(TokenKind.COMMA));
    in.expect(TokenKind.SEMICOLON);
  }

  /** Reads the name that is being declared, which only has scopes or arguments if it was declared before. */
  Named declaredName() {
    Symbol known = in.peek(1) == TokenKind.LESS ? checker.names().find(in.token()) : null;
    if (known instanceof Template template && template.sort() == Template.Sort.VARIABLE) {
      throw in.error(in.at(), "a variable's template cannot be specialized; specialize a struct with a static member");
    }
    if (in.is(TokenKind.SCOPE) || in.peek(1) == TokenKind.SCOPE || known instanceof Template
        || (known instanceof Symbol.TypeName own && own.type() instanceof Struct instance
            && instance.template() != null)
        || NameParser.hasTemplates(known)) {
      return parser.names.name(false);
    }
    int at = in.at();
    return Named.plain(parser.names.identifier(), at);
  }

  /** Reads the dimensions after a name, and its annotations unless they are a bit-field's width. */
  Declarator declarator(TypeParser.Specifiers specifiers, @Nullable Token name, int at) {
    HlslType type = parser.types.dimensions(parser.types.declared(specifiers));
    Annotations annotations = parser.structs.startsWidth() ? Annotations.NONE : parser.annotations.annotations();
    return new Declarator(name, at, type, specifiers.modifiers(), annotations, specifiers.attributes());
  }

  private void variable(TypeParser.Specifiers specifiers, Named named, List<Stmt> out) {
    if (specifiers.type() == null) {
      deduced(specifiers, named, out);
      return;
    }
    Variable variable = checker.declarations().variable(declarator(specifiers, named.name(), named.at()), block);
    skipEffectState(variable);
    if (in.accept(TokenKind.ASSIGN)) {
      initialize(variable, () -> initializer(variable), out);
      return;
    }
    checker.declarations().leaveUninitialized(variable);
    if (variable.storage() == Storage.LOCAL) {
      out.add(new Stmt.Declare(variable));
    }
  }

  private void skipEffectState(Variable variable) {
    if (in.is(TokenKind.LESS)) {
      parser.messages.warning("effects-syntax", in.at(), "an annotation belongs to effect files, and is passed over");
      in.take();
      while (!in.accept(TokenKind.GREATER)) {
        while (!in.accept(TokenKind.SEMICOLON)) {
          in.skipGroup();
        }
      }
    }
    if ((in.is(TokenKind.OPEN_BRACE) && (checker.scope().isNamespace() || variable.type() == PlainType.STRING))
        || (in.is(TokenKind.ASSIGN) && in.token(in.at() + 1).text().equals("sampler_state"))) {
      skipEffect("a block of states");
    }
  }

  /** {@code auto}. */
  private void deduced(TypeParser.Specifiers specifiers, Named named, List<Stmt> out) {
    if (!in.accept(TokenKind.ASSIGN) || in.is(TokenKind.OPEN_BRACE)) {
      throw in.error(named.at(), "'auto' needs an initializer that is an expression");
    }
    Uses outer = checker.body().swapUses(new Uses());
    Expr value = checker.concrete(parser.expressions.assignment());
    Uses uses = checker.body().swapUses(outer);
    HlslType type = value.type();
    if (type == PlainType.STRING || SubobjectKind.of(type) != null
        || (type instanceof ObjectType object && object.toString().startsWith("("))) {
      type = checker.error(named.at(), "'auto' cannot stand for '" + type + "'").type();
    }
    Variable variable = checker.declarations().variable(
        new Declarator(named.name(), named.at(), type, specifiers.modifiers(), Annotations.NONE, List.of()), block);
    initialize(variable, () -> {
      checker.body().include(uses);
      return value;
    }, out);
  }

  /** Reads the declaration in a condition, and gives the assignment of its value. */
  Expr testedVariable(List<Stmt> out) {
    TypeParser.Specifiers specifiers = parser.types.specifiers(List.of());
    int at = in.at();
    Variable variable = checker.declarations().variable(declarator(specifiers, in.identifier("a name"), at), null);
    in.expect(TokenKind.ASSIGN);
    Expr value = initializer(variable);
    out.add(new Stmt.Declare(variable));
    checker.body().noteWrite(variable);
    return new Expr.Assign(variable.type(), at, checker.names().reference(variable, at), value);
  }

  private void defineMember(Named named, Declarator declarator) {
    if (!(named.symbol() instanceof Variable variable && checker.unit().unfinished().remove(variable))
        || !declarator.type().innermost().equals(variable.type().innermost())) {
      throw in.error(named.at(), "'" + named.name() + "' is no static member of this type that waits for a value");
    }
    if (in.accept(TokenKind.ASSIGN)) {
      Scope outer = checker.enter(variable.scope());
      initialize(variable, () -> initializer(variable), new ArrayList<>(0));
      checker.enter(outer);
    }
  }

  private void initialize(Variable variable, Supplier<Expr> reader, List<Stmt> out) {
    if (variable.storage() == Storage.LOCAL) {
      variable.setInitializer(reader.get(), null);
      out.add(new Stmt.Declare(variable));
      return;
    }
    Body body = checker.body();
    Uses uses = new Uses();
    Uses outer = body.swapUses(uses);
    Expr value;
    try {
      value = reader.get();
    } finally {
      body.swapUses(outer);
    }
    if (body.function() == null || variable.scope().owner() != null || checker.isConstant(value)) {
      checker.declarations().initialize(variable, value, uses);
    } else {
      body.include(uses);
      out.add(checker.declarations().initializeOnce(variable, value));
    }
  }

  /** Reads a value for a variable, which may give an array its length. */
  Expr initializer(Variable variable) {
    int at = in.at();
    List<Expr> parts = new ArrayList<>();
    boolean listed = in.is(TokenKind.OPEN_BRACE);
    flatten(parts);
    boolean unsized = variable.type() instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED;
    Expr value = listed ? checker.initializers().list(variable.type(), at, parts)
        : checker.convert(parts.getFirst(), variable.type());
    if (unsized) {
      variable.setType(value.type());
    }
    return value;
  }

  private void flatten(List<Expr> parts) {
    if (!in.accept(TokenKind.OPEN_BRACE)) {
      parts.add(parser.expressions.assignment());
      return;
    }
    in.descend();
    for (boolean more = true; more && !in.is(TokenKind.CLOSE_BRACE); more = in.accept(TokenKind.COMMA)) {
      flatten(parts);
    }
    in.ascend(1);
    in.expect(TokenKind.CLOSE_BRACE);
  }
}
