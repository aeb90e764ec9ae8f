package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.List;

/** Reads literals, names, and the calls and constructors that start with a name. */
final class PrimaryParser {
  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  PrimaryParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  Expr primary() {
    int at = in.at();
    return switch (in.kind()) {
      case IDENTIFIER, SCOPE, OPERATOR -> in.peek(1) == TokenKind.OPEN_PAREN && in.isDecltype()
          ? construction(parser.types.type(), at)
          : named(parser.names.name(false));
      case NUMBER -> number(in.take(), at);
      case OPEN_PAREN -> {
        in.take();
        yield parser.expressions.parenthesized();
      }
      case TRUE, FALSE -> new Expr.Literal(NumericType.BOOL, at, in.take().kind() == TokenKind.TRUE ? 1 : 0);
      case CHARACTER -> new Expr.Literal(NumericType.UINT, at, Literals.character(in.take().text()));
      case STRING -> text();
      case THIS -> checker.names().self(at, "'" + in.take() + "'");
      case UNSIGNED, TYPENAME -> construction(parser.types.type(), at);
      default -> throw in.expected("an expression");
    };
  }

  private Expr text() {
    int at = in.at();
    StringBuilder text = new StringBuilder();
    while (in.is(TokenKind.STRING)) {
      text.append(Literals.text(in.take().text()));
    }
    return new Expr.Text(at, text.toString());
  }

  private Expr number(Token spelling, int at) {
    Literals.Numeral number = spelling.number();
    if (number == null) {
      return checker.error(at, "'" + spelling + "' is no number, or does not fit in 64 bits");
    }
    if (number.suffix().equals("f16") && !checker.dialect().native16Bit()) {
      return checker.error(at, "the suffix 'f16' needs -enable-16bit-types");
    } else if (number.isFloat() && number.suffix().length() > 1 && checker.dialect().hasUntypedLiterals()) {
      parser.messages.warning("hlsl-202x-extensions", at, "the suffix '" + number.suffix() + "' is from HLSL 202x");
    }
    ScalarKind kind = number.isFloat() ? floatKind(number.suffix()) : integerKind(number);
    long bits = kind == ScalarKind.INT ? (int) number.bits()
        : kind == ScalarKind.UINT ? Integer.toUnsignedLong((int) number.bits()) : number.bits();
    return new Expr.Literal(NumericType.of(kind), at, bits);
  }

  private ScalarKind floatKind(String suffix) {
    Dialect dialect = checker.dialect();
    return switch (suffix) {
      case "l", "f64" -> ScalarKind.DOUBLE;
      case "f", "f32" -> ScalarKind.FLOAT;
      case "f16" -> ScalarKind.FLOAT16;
      case "h" -> dialect.native16Bit() ? ScalarKind.FLOAT16
          : dialect.hasUntypedLiterals() ? ScalarKind.FLOAT : ScalarKind.HALF;
      default -> dialect.hasUntypedLiterals() ? ScalarKind.LITERAL_FLOAT : ScalarKind.FLOAT;
    };
  }

  private ScalarKind integerKind(Literals.Numeral number) {
    String suffix = number.suffix();
    boolean unsigned = suffix.contains("u");
    if (checker.dialect().hasUntypedLiterals()) {
      return suffix.isEmpty() ? ScalarKind.LITERAL_INT
          : suffix.contains("ll") ? (unsigned ? ScalarKind.UINT64 : ScalarKind.INT64)
              : unsigned || !number.decimal() ? ScalarKind.UINT : ScalarKind.INT;
    }
    int width = Long.SIZE - Long.numberOfLeadingZeros(number.bits());
    if (!suffix.contains("l") && (width < Integer.SIZE || (width == Integer.SIZE && (unsigned || !number.decimal())))) {
      return unsigned || width == Integer.SIZE ? ScalarKind.UINT : ScalarKind.INT;
    }
    return unsigned || width == Long.SIZE ? ScalarKind.UINT64 : ScalarKind.INT64;
  }

  private Expr construction(HlslType type, int at) {
    if (!in.accept(TokenKind.OPEN_PAREN)) {
      throw in.error(at, "'" + type + "' is a type, not a value");
    }
    return checker.initializers().construct(type, at, parser.expressions.arguments());
  }

  private Expr named(Named named) {
    Symbol symbol = named.symbol();
    if (named.type() != null) {
      return construction(named.type(), named.at());
    }
    if ((symbol == null || symbol instanceof Symbol.Overloads) && in.accept(TokenKind.OPEN_PAREN)) {
      return call(named, parser.expressions.arguments());
    }
    if (symbol == null && checker.builtins().isFunction(named.name().text())) {
      return checker.error(named.at(), "'" + named.name() + "' is a function, and must be called");
    }
    if (symbol instanceof Variable variable && in.is(TokenKind.OPEN_PAREN) && !(variable.type() instanceof Struct)) {
      throw in.error(named.at(), "'" + named.name() + "' is a variable here, and cannot be called");
    }
    return symbol == null ? checker.names().unknown(named.name(), named.at(), named.qualifier())
        : checker.names().value(symbol, named.name(), named.at());
  }

  private Expr call(Named named, List<Expr> arguments) {
    Scope qualifier = named.qualifier();
    boolean qualified = (qualifier != null && qualifier != checker.unit().global()) || named.owner() != null;
    if (named.symbol() == null) {
      // A name may be one of namespace dx, if that is in use.
      String builtIn = named.owner() != null ? named.owner() + "::" + named.name()
          : qualifier != null ? qualifier.qualify(named.name().text())
              : !checker.builtins().isFunction(named.name().text()) && checker.names().usesBuiltinNamespace()
                  ? "dx::" + named.name() : "";
      if (!builtIn.isEmpty() && checker.builtins().isFunction(builtIn)) {
        return checker.calls().builtIn(builtIn, named.at(), List.of(), arguments);
      }
      if (qualified) {
        return checker.names().unknown(named.name(), named.at(), qualifier);
      }
    }
    return checker.calls().function((Symbol.Overloads) named.symbol(), named.name(), named.at(), named.explicit(),
        arguments, qualified);
  }
}
