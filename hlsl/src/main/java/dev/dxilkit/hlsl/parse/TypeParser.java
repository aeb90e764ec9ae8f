package dev.dxilkit.hlsl.parse;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.ModifierRules;
import dev.dxilkit.hlsl.check.Names;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads modifiers, types and the dimensions of arrays. */
final class TypeParser {
  private static final Map<String, Modifier> MODIFIERS = modifiersByName();

  /** What a declaration starts with. The type is null for {@code auto}. */
  record Specifiers(int at, int end, @Nullable HlslType type, long modifiers, List<Attribute> attributes,
      boolean definesType) {}

  private final Parser parser;
  private final Cursor in;
  private final Checker checker;
  private final List<Integer> packings;
  private boolean readsPatterns;

  TypeParser(Parser parser, List<Integer> packings) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
    this.packings = packings;
  }

  private static Map<String, Modifier> modifiersByName() {
    Map<String, Modifier> byName = new HashMap<>();
    for (Modifier modifier : EnumSet.complementOf(EnumSet.of(Modifier.CONST_METHOD))) {
      byName.put(modifier.toString(), modifier);
    }
    return byName;
  }

  /** Whether a template's declaration is being read, with patterns for its parameters. */
  boolean readsPatterns() {
    return readsPatterns;
  }

  boolean setReadsPatterns(boolean value) {
    boolean earlier = readsPatterns;
    readsPatterns = value;
    return earlier;
  }

  /** The modifier that is next. Words such as {@code sample} are only modifiers before another word. */
  private @Nullable Modifier modifier() {
    Modifier modifier = in.is(TokenKind.IDENTIFIER) ? MODIFIERS.get(in.token().text()) : null;
    TokenKind next = in.peek(1);
    return modifier != null && (modifier == Modifier.CONST || next.isWord() || next == TokenKind.SCOPE
        || (next == TokenKind.OPEN_BRACKET && modifier.compareTo(Modifier.PRECISE) < 0)) ? modifier : null;
  }

  private long modifiers() {
    long modifiers = 0;
    for (Modifier modifier = modifier(); modifier != null; modifier = modifier()) {
      modifiers |= modifier.bit();
      in.take();
    }
    return modifiers;
  }

  /** Whether what is next can only start a declaration or a type. */
  boolean startsWithKeyword() {
    return switch (in.kind()) {
      case STRUCT, CLASS, INTERFACE, ENUM, UNSIGNED, VOID, TYPENAME -> true;
      case IDENTIFIER -> (in.peek(1).isWord() && (modifier() != null || in.isWord("auto")))
          || (in.isDecltype() && in.peek(1) == TokenKind.OPEN_PAREN);
      default -> false;
    };
  }

  /** Whether a type is next. It may have to read a long name to tell, but does not move. */
  boolean startsType() {
    if (startsWithKeyword()) {
      return true;
    }
    if (!in.is(TokenKind.IDENTIFIER) && !in.is(TokenKind.SCOPE)) {
      return false;
    }
    if (in.is(TokenKind.IDENTIFIER) && in.peek(1) != TokenKind.SCOPE) {
      Symbol symbol = checker.names().find(in.token());
      if (symbol == null || Names.isValue(symbol) || in.peek(1) != TokenKind.LESS) {
        return symbol != null && !Names.isValue(symbol) && !(symbol instanceof Scope);
      }
    }
    Cursor.Mark start = in.mark();
    boolean type = parser.names.name(false).type() != null;
    in.reset(start);
    return type;
  }

  /** Reads a type without a name, as in a cast, if one is next. */
  @Nullable
  HlslType typeIfAny(boolean isArgument) {
    if (!startsType()) {
      return null;
    }
    Specifiers specifiers = specifiers(List.of());
    ModifierRules.check(parser.messages, specifiers.modifiers, ModifierRules.Site.TYPE,
        specifiers.at);
    HlslType type = decorated(specifiers, NumericType.Order.UNSTATED);
    return dimensions(isArgument ? asArgument(type, specifiers.at) : type);
  }

  /** A matrix's order is no part of its type, so as in DXC a template's argument always has the default order. */
  private HlslType asArgument(HlslType type, int at) {
    if (type instanceof ArrayOf array) {
      return new ArrayOf(asArgument(array.element(), at), array.length());
    }
    if (!(type instanceof NumericType matrix && matrix.isMatrix())) {
      return type;
    }
    NumericType.Order usual =
        checker.dialect().rowMajor() ? NumericType.Order.ROW_MAJOR : NumericType.Order.COLUMN_MAJOR;
    if (matrix.order() != NumericType.Order.UNSTATED && matrix.order() != usual) {
      parser.messages.warning("matrix-order", WarningOptions.Level.NEVER_ERROR, at,
          "a template's argument has no order "
              + "of its own; to store this matrix in another, put it in a struct");
    }
    return matrix.withOrder(usual);
  }

  HlslType type() {
    if (typeIfAny(false) instanceof HlslType type) {
      return type;
    }
    specifiers(List.of());
    return PlainType.INVALID;
  }

  /** The type of what is declared, where {@code auto} is not allowed. */
  HlslType declared(Specifiers specifiers) {
    NumericType.Order packed = packedOrder(specifiers.end);
    return decorated(specifiers, packed == NumericType.Order.UNSTATED ? defaultOrder() : packed);
  }

  /** The type of an alias, whose matrices have an order only if a modifier or a pragma gives one. */
  HlslType aliased(Specifiers specifiers) {
    return decorated(specifiers, packedOrder(specifiers.end));
  }

  private HlslType decorated(Specifiers specifiers, NumericType.Order usual) {
    if (specifiers.type == null) {
      throw in.error(specifiers.at, "'auto' is only for a variable with an initializer");
    }
    return ModifierRules.apply(parser.messages, specifiers.type, specifiers.modifiers, usual, specifiers.at);
  }

  private NumericType.Order defaultOrder() {
    return checker.dialect().rowMajor() ? NumericType.Order.ROW_MAJOR : NumericType.Order.UNSTATED;
  }

  private NumericType.Order packedOrder(int at) {
    int found = packings.isEmpty() ? -1 : Collections.binarySearch(packings, at);
    int before = found < 0 ? -found - 2 : found - 1;
    return before < 0 ? NumericType.Order.UNSTATED
        : in.token(packings.get(before)).kind() == TokenKind.PACK_ROWS ? NumericType.Order.ROW_MAJOR
            : NumericType.Order.COLUMN_MAJOR;
  }

  /** Reads modifiers and a type, after any attributes. */
  Specifiers specifiers(List<Attribute> leading) {
    long modifiers = modifiers();
    List<Attribute> attributes = leading;
    if (in.is(TokenKind.OPEN_BRACKET)) {
      attributes = new ArrayList<>(leading);
      attributes.addAll(parser.annotations.attributes());
      modifiers |= modifiers();
    }
    int at = in.at();
    boolean defines = parser.structs.startsDefinition();
    HlslType type = null;
    if (defines) {
      type = in.is(TokenKind.ENUM) ? parser.structs.enumeration() : parser.structs.struct(attributes);
    } else if (in.isWord("auto") && in.peek(1).isWord()) {
      in.take();
    } else if (in.is(TokenKind.UNSIGNED) || in.is(TokenKind.VOID) || in.isDecltype()) {
      type = in.accept(TokenKind.VOID) ? PlainType.VOID
          : in.accept(TokenKind.UNSIGNED) ? unsigned(at) : typeOfExpression();
    } else {
      parser.structs.announceIfNew();
      boolean elaborated = in.accept(TokenKind.STRUCT) || in.accept(TokenKind.CLASS) || in.accept(TokenKind.ENUM)
          || in.accept(TokenKind.INTERFACE) || in.accept(TokenKind.TYPENAME);
      Named named = namedType(elaborated);
      type = named.type() == null ? PlainType.INVALID : named.type();
      modifiers |= named.symbol() instanceof Symbol.TypeName alias && alias.constant() ? Modifier.CONST.bit() : 0;
    }
    modifiers |= modifiers();
    if (in.is(TokenKind.STAR) || in.is(TokenKind.AMPERSAND) || in.is(TokenKind.AND)) {
      throw in.error(in.at(), "HLSL has no pointers or references");
    }
    return new Specifiers(at, in.at(), type, modifiers, attributes, defines);
  }

  private Named namedType(boolean elaborated) {
    if (!in.is(TokenKind.IDENTIFIER) && !in.is(TokenKind.SCOPE)) {
      throw in.expected("a type");
    }
    Named named = parser.names.name(elaborated);
    if (named.type() == null) {
      if (named.symbol() == null) {
        checker.names().unknown(named.name(), named.at(), named.qualifier());
      } else {
        checker.error(named.at(), "'" + named.name() + "' is not a type");
      }
      if (!in.kind().isWord()) {
        throw new SyntaxError();
      }
    }
    return named;
  }

  private HlslType typeOfExpression() {
    in.take();
    if (readsPatterns) {
      in.skipGroup();
      return new TypePattern.Opaque();
    }
    in.expect(TokenKind.OPEN_PAREN);
    return checker.concrete(parser.expressions.parenthesized()).type();
  }

  private HlslType unsigned(int at) {
    if (!startsType()) {
      return NumericType.UINT;
    }
    HlslType signed = parser.names.name(false).type();
    ScalarKind kind = !(signed instanceof NumericType number) ? null : switch (number.kind()) {
      case INT, UINT -> ScalarKind.UINT;
      case INT16, UINT16 -> ScalarKind.UINT16;
      case INT64, UINT64 -> ScalarKind.UINT64;
      case MIN16INT, MIN16UINT -> ScalarKind.MIN16UINT;
      default -> null;
    };
    if (kind == null) {
      throw in.error(at, "'" + signed + "' cannot be unsigned");
    }
    return ((NumericType) requireNonNull(signed)).withKind(kind);
  }

  /** Reads the brackets after a name, and gives the array that they make of a type. */
  HlslType dimensions(HlslType element) {
    if (!in.is(TokenKind.OPEN_BRACKET) || in.peek(1) == TokenKind.OPEN_BRACKET) {
      return element;
    }
    int at = in.at() + 1;
    in.take();
    TemplateArgument length = in.is(TokenKind.CLOSE_BRACKET) ? null : parser.names.number(false, "an array's length");
    in.expect(TokenKind.CLOSE_BRACKET);
    in.descend();
    HlslType inner = dimensions(element);
    in.ascend(1);
    if (length instanceof TypePattern) {
      return new TypePattern.Sized(inner, length);
    }
    if (inner instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED) {
      checker.error(at, "only an array's first dimension can be left open");
    } else if (length instanceof TemplateArgument.Integral stated) {
      if (stated.value() >= 1 && stated.value() <= Integer.MAX_VALUE / Math.max(inner.leafCount(), 1)) {
        return inner == PlainType.INVALID ? inner : new ArrayOf(inner, (int) stated.value());
      }
      checker.error(at, "an array cannot have " + stated + " elements");
    } else if (length == null && inner != PlainType.INVALID) {
      return new ArrayOf(inner, ArrayOf.UNSIZED);
    }
    return PlainType.INVALID;
  }
}
