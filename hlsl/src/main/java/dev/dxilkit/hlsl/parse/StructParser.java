package dev.dxilkit.hlsl.parse;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.Declarator;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the definitions of structs, classes, interfaces and enumerations. */
final class StructParser {
  /** A struct whose members are being read. */
  private static final class Open {
    private final List<FunctionDecl> methods = new ArrayList<>();
    /** The bits that bit-fields have taken of the last field. */
    private int bitsUsed;
  }

  private final Parser parser;
  private final Cursor in;
  private final Checker checker;
  private Open open = new Open();

  StructParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  /** Whether a struct or an enumeration is defined or announced next, and not merely named. */
  boolean startsDefinition() {
    TokenKind keyword = in.kind();
    if (keyword != TokenKind.STRUCT && keyword != TokenKind.CLASS && keyword != TokenKind.INTERFACE
        && keyword != TokenKind.ENUM) {
      return false;
    }
    TokenKind second = in.peek(2);
    return (in.peek(1) != TokenKind.IDENTIFIER && in.peek(1) != TokenKind.SCOPE) || second == TokenKind.OPEN_BRACE
        || second == TokenKind.COLON || second == TokenKind.SEMICOLON;
  }

  /** {@code struct S} within another declaration announces {@code S} in the nearest namespace, if it is new. */
  void announceIfNew() {
    Token name = in.token(in.at() + 1);
    if ((in.is(TokenKind.STRUCT) || in.is(TokenKind.CLASS)) && name.kind() == TokenKind.IDENTIFIER
        && in.peek(2) == TokenKind.IDENTIFIER && checker.names().findTypeOrScope(name) == null) {
      Scope scope = checker.scope();
      while (!scope.isNamespace()) {
        scope = requireNonNull(scope.parent());
      }
      announce(name, in.at() + 1, scope, in.is(TokenKind.CLASS));
    }
  }

  private Struct announce(@Nullable Token name, int at, Scope scope, boolean isClass) {
    Struct struct = new Struct(name == null ? "" : name.text(), scope, isClass);
    checker.unit().unfinished().add(struct);
    if (name != null) {
      checker.names().declare(scope, name, at, new Symbol.TypeName(struct, false));
    }
    return struct;
  }

  HlslType struct(List<Attribute> leading) {
    boolean isClass = in.take().kind() != TokenKind.STRUCT;
    List<Attribute> attributes = new ArrayList<>(parser.annotations.attributes());
    int at = in.at();
    Token name = in.is(TokenKind.IDENTIFIER) ? in.take() : null;
    Scope scope = checker.scope();
    Symbol earlier = name == null ? null : checker.unit().find(scope, name);
    Struct struct;
    if (earlier instanceof Symbol.TypeName known && known.type() instanceof Struct announced
        && (!announced.isComplete() || in.is(TokenKind.SEMICOLON))) {
      struct = announced;
    } else {
      struct = announce(name, at, scope, isClass);
    }
    if (!in.is(TokenKind.SEMICOLON)) {
      attributes.addAll(leading);
      struct.setAttributes(attributes);
      List<FunctionDecl> methods = members(struct);
      if (scope.owner() != null) {
        open.methods.addAll(methods);
      } else {
        methods.forEach(method -> parser.instances.defineIfPutOff(method, at));
      }
    }
    return struct;
  }

  /** Reads the bases and the members, and gives the methods whose bodies are put off until the struct is complete. */
  List<FunctionDecl> members(Struct struct) {
    Open outer = open;
    Open own = new Open();
    open = own;
    Scope enclosing = checker.scope();
    try {
      for (boolean more = in.accept(TokenKind.COLON); more; more = in.accept(TokenKind.COMMA)) {
        base(struct);
      }
      checker.enter(struct.scope());
      parser.braced(this::member);
    } finally {
      open = outer;
      checker.enter(enclosing);
      struct.complete();
      checker.unit().unfinished().remove(struct);
    }
    checker.unit().structs().add(struct);
    return own.methods;
  }

  private void base(Struct struct) {
    if (in.isWord("public") || in.isWord("private") || in.isWord("protected") || in.isWord("virtual")) {
      throw in.error(in.at(), "HLSL has no '" + in.token() + "'");
    }
    int at = in.at();
    HlslType type = parser.types.type();
    if (!(type instanceof Struct base)) {
      throw type == PlainType.INVALID ? new SyntaxError() : in.error(at, "'" + type + "' cannot be a base");
    }
    if (checker.requireComplete(base, at)) {
      embed(struct, base, at, Storage.BASE);
    }
  }

  /** Adds a base, or a struct without any name, whose members count as the owner's. */
  void embed(Struct owner, Struct inner, int at, Storage storage) {
    owner.fields().add(Variable.implicit(inner.name(), at, owner.scope(), inner, storage));
    owner.scope().open(inner.scope());
    open.bitsUsed = 0;
  }

  private void member() {
    if (in.peek(1) == TokenKind.COLON && (in.isWord("public") || in.isWord("private") || in.isWord("protected"))) {
      throw in.error(in.at(), "HLSL has no '" + in.token() + "': all members are public");
    }
    if (in.is(TokenKind.TILDE) || (in.peek(1) == TokenKind.OPEN_PAREN && in.isWord(checker.scope().name()))) {
      throw in.error(in.at(), "HLSL has no constructors or destructors");
    }
    parser.declarations.declaration();
  }

  void putOff(FunctionDecl method, Unit.Unparsed body) {
    if (checker.unit().unparsed().put(method, body) != null) {
      checker.error(body.declaration().at(), "'" + method.name() + "' is already defined");
    }
    open.methods.add(method);
  }

  /** Whether a colon is next that starts a bit-field's width, and not a semantic. */
  boolean startsWidth() {
    if (!in.is(TokenKind.COLON) || checker.scope().owner() == null) {
      return false;
    }
    TokenKind first = in.peek(1);
    if (first != TokenKind.IDENTIFIER) {
      return first != TokenKind.REGISTER && first != TokenKind.PACKOFFSET;
    }
    Symbol symbol = checker.names().find(in.token(in.at() + 1));
    return checker.dialect().isModern() && (in.peek(2) == TokenKind.SCOPE || symbol instanceof Symbol.Enumerator
        || (symbol instanceof Variable constant && constant.storage() == Storage.STATIC
            && constant.type() instanceof NumericType type && type.isScalar() && type.kind().isInteger()));
  }

  void field(Struct owner, Declarator declarator) {
    if (!in.accept(TokenKind.COLON)) {
      if (declarator.name() == null) {
        throw in.error(declarator.at(), "only a bit-field can be without a name");
      }
      checker.declarations().field(owner, declarator);
      open.bitsUsed = 0;
    } else if (!checker.dialect().isModern()) {
      throw in.error(declarator.at(), "bit-fields exist only since HLSL 2021");
    } else if (parser.names.number(false, "a bit-field's width") instanceof TemplateArgument.Integral width) {
      open.bitsUsed = checker.declarations().bitField(owner, declarator, width.value(), open.bitsUsed);
    }
    if (in.is(TokenKind.ASSIGN)) {
      throw in.error(in.at(), "a field cannot have an initializer");
    }
  }

  HlslType enumeration() {
    in.take();
    boolean scoped = in.accept(TokenKind.CLASS) || in.accept(TokenKind.STRUCT);
    int at = in.at();
    Token name = in.is(TokenKind.IDENTIFIER) ? in.take() : null;
    boolean fixed = scoped || in.is(TokenKind.COLON);
    HlslType stated = in.accept(TokenKind.COLON) ? parser.types.type() : NumericType.INT;
    if (!(stated instanceof NumericType underlying) || !underlying.isScalar() || underlying.kind().isFloat()) {
      throw in.error(at, "an enumeration is held in an integer, not in '" + stated + "'");
    }
    Scope outer = checker.scope();
    if (!in.is(TokenKind.OPEN_BRACE)) {
      throw in.error(at, "an enumeration cannot be announced without its enumerators");
    }
    EnumType type = new EnumType(name == null ? "" : name.text(), outer, underlying, scoped);
    if (name != null) {
      checker.names().declare(outer, name, at, new Symbol.TypeName(type, false));
    }
    checker.enter(type.scope());
    if (enumerators(type, outer) >= 0 && !fixed) {
      type.storeUnsigned();
    }
    checker.enter(outer);
    return type;
  }

  /** Gives the least value, or 0 if that is less. */
  private long enumerators(EnumType type, Scope outer) {
    in.take();
    Map<Token, Symbol.Enumerator> all = new LinkedHashMap<>();
    long next = 0;
    long least = 0;
    for (boolean more = true; more && !in.is(TokenKind.CLOSE_BRACE); more = in.accept(TokenKind.COMMA)) {
      int at = in.at();
      Token name = in.identifier("an enumerator");
      if (in.accept(TokenKind.ASSIGN)
          && parser.names.number(false, "an enumerator's value") instanceof TemplateArgument.Integral stated) {
        next = stated.value();
      }
      least = Math.min(least, next);
      // Until the closing brace, enumerators are plain integers.
      checker.names().declare(type.scope(), name, at, new Symbol.Enumerator(type.numeric(), next));
      all.put(name, new Symbol.Enumerator(type, next++));
      if (!type.isScoped()) {
        checker.names().declare(outer, name, at, requireNonNull(all.get(name)));
      }
    }
    all.forEach(type.scope()::put);
    in.expect(TokenKind.CLOSE_BRACE);
    return least;
  }
}
