package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks members, swizzles and subscripts, and what may be written to. */
public final class Accesses {
  private static final int LONGEST_SWIZZLE = 4;

  private final Checker checker;

  Accesses(Checker checker) {
    this.checker = checker;
  }

  /** The struct that a {@code ConstantBuffer} stands for; anything else itself. */
  Expr unwrapped(Expr value) {
    return value.type() instanceof ObjectType object && object.kind().isConstantView()
        ? checker.builtins().contents(value)
        : value;
  }

  /** {@code whole.name}. A qualifier names the base that has the member. */
  public Expr member(Expr operand, Token name, int at, @Nullable Scope qualifier) {
    Expr whole = unwrapped(operand);
    HlslType type = whole.type();
    if (type instanceof NumericType number) {
      return swizzle(whole, number, name.text(), at);
    } else if (type instanceof Struct struct && checker.requireComplete(struct, at)) {
      Scope scope = qualifier == null ? struct.scope() : qualifier;
      Symbol symbol = checker.names().findIn(scope, name);
      return symbol == null ? checker.names().unknown(name, at, scope)
          : symbol instanceof Symbol.Member member ? field(whole, member, at) : checker.names().value(symbol, name, at);
    } else if (type instanceof ObjectType) {
      return checker.builtins().member(whole, name.text(), at);
    } else if (type instanceof ArrayOf array && name.text().equals("Length") && checker.dialect().year() == 2016) {
      return new Expr.Literal(NumericType.UINT, at, array.length());
    }
    return Checker.isInvalid(whole) || type instanceof Struct ? new Expr.Invalid(at)
        : checker.error(at, "'" + type + "' has no member named '" + name + "'");
  }

  Expr field(Expr whole, Symbol.Member member, int at) {
    if (whole.type() != member.owner() && ((Struct) whole.type()).pathToBase(member.owner()) == null) {
      return checker.error(at, "this is a field of '" + member.owner() + "', not of '" + whole.type() + "'");
    }
    Expr word = new Expr.Member(member.owner().part(member.index()), at, Conversions.asBase(whole, member.owner()),
        member.index());
    return member.bits() == null ? word : new Expr.Bits(member.bits().type(), at, word, member.bits());
  }

  private Expr swizzle(Expr whole, NumericType type, String name, int at) {
    int[] picks = type.isMatrix() ? matrixPicks(type, name) : vectorPicks(type, name);
    if (picks == null || picks.length > LONGEST_SWIZZLE) {
      return checker.error(at, "'" + type + "' has no components named '" + name + "'");
    }
    if (type.isVector() && type.size() > LONGEST_SWIZZLE) {
      return checker.error(at, "the components of a long vector are reached by subscripts, not by names");
    }
    NumericType result =
        picks.length == 1 ? NumericType.of(type.kind()) : NumericType.vector(type.kind(), picks.length);
    return new Expr.Swizzle(result, at, whole, picks);
  }

  private static int @Nullable [] vectorPicks(NumericType type, String name) {
    String letters = "xyzw".indexOf(name.charAt(0)) >= 0 ? "xyzw" : "rgba";
    int[] picks = new int[name.length()];
    for (int i = 0; i < picks.length; i++) {
      picks[i] = letters.indexOf(name.charAt(i));
      if (picks[i] < 0 || picks[i] >= type.size()) {
        return null;
      }
    }
    return picks;
  }

  /** {@code _m00} counts from 0, and {@code _11} from 1. */
  private static int @Nullable [] matrixPicks(NumericType type, String name) {
    String prefix = name.startsWith("_m") ? "_m" : "_";
    char first = prefix.length() == 2 ? '0' : '1';
    int step = prefix.length() + 2;
    int[] picks = new int[name.length() / step];
    for (int i = 0; i < picks.length; i++) {
      int row = name.charAt((i + 1) * step - 2) - first;
      int column = name.charAt((i + 1) * step - 1) - first;
      if (!name.startsWith(prefix, i * step) || row < 0 || row >= type.rows() || column < 0
          || column >= type.columns()) {
        return null;
      }
      picks[i] = row * type.columns() + column;
    }
    return name.length() % step == 0 ? picks : null;
  }

  /** {@code whole[index]}. */
  public Expr subscript(Expr whole, Expr index, int at) {
    HlslType type = whole.type();
    if (Checker.isInvalid(whole) || Checker.isInvalid(index)) {
      return new Expr.Invalid(at);
    } else if (type instanceof ObjectType object && !object.kind().isConstantView()) {
      return checker.builtins().subscript(whole, index, at);
    } else if (unwrapped(whole).type() instanceof Struct) {
      return checker.calls().method(whole, checker.spellings().word("operator[]"), at, null, List.of(index));
    } else if (!(type instanceof ArrayOf) && !(type instanceof NumericType number && !number.isScalar())) {
      return checker.error(at, "'" + type + "' takes no subscript");
    }
    if (!(index.type().numeric() instanceof NumericType given) || given.size() != 1) {
      return checker.error(index.at(), "a subscript must be a scalar, not '" + index.type() + "'");
    }
    HlslType part = type instanceof NumericType number ? number.element() : type.part(0);
    long length = type instanceof ArrayOf array ? array.length() : type.leafCount() / part.leafCount();
    if (index instanceof Expr.Literal known && length >= 0 && (known.asLong() < 0 || known.asLong() >= length)) {
      String text = "the index " + known.asLong() + " is outside '" + type + "'";
      if (type instanceof NumericType number ? number.isVector() : checker.dialect().year() > 2016) {
        return checker.error(index.at(), text);
      }
      checker.messages().warning("array-bounds", index.at(), text);
    }
    return new Expr.Index(part, at, checker.concrete(whole),
        Conversions.apply(index, given.kind().isSigned() ? NumericType.INT : NumericType.UINT, at));
  }

  boolean requireWritable(Expr target) {
    String problem = whyReadOnly(target);
    if (problem != null) {
      checker.error(target.at(), problem);
    } else {
      noteWrite(target);
    }
    return problem == null;
  }

  /** Notes that a method may change its object, which it does to a copy if the object is read-only. */
  void noteChange(Expr object) {
    if (whyReadOnly(object) == null) {
      noteWrite(object);
    }
  }

  private void noteWrite(Expr target) {
    if (target.root() instanceof Variable variable) {
      checker.body().noteWrite(variable);
    }
  }

  private @Nullable String whyReadOnly(Expr target) {
    if (target instanceof Expr.Swizzle swizzle && repeats(swizzle.picks())) {
      return "a swizzle that names a component twice cannot be written to";
    } else if (target instanceof Expr.Member member
        && ((Struct) member.whole().type()).fields().get(member.index()).has(Modifier.CONST)) {
      return "this field is const, and cannot be written to";
    } else if (target.whole() instanceof Expr whole) {
      return whyReadOnly(whole);
    } else if (target instanceof Expr.Reference reference) {
      Variable variable = reference.variable();
      if (variable.storage() == Storage.UNIFORM && !(checker.dialect().legacy() && !variable.type().hasObject())) {
        return "'" + variable + "' is a global that is not static, which the application sets and a shader cannot";
      }
      return variable.has(Modifier.CONST) ? "'" + variable + "' is const, and cannot be written to" : null;
    } else if (target instanceof Expr.Builtin builtin && builtin.access() != Expr.Access.VALUE) {
      return builtin.access() == Expr.Access.WRITABLE ? null : "this is read-only, and cannot be written to";
    }
    return Checker.isInvalid(target) ? null : "this is a value, not a variable, and cannot be written to";
  }

  private static boolean repeats(int[] picks) {
    int seen = 0;
    for (int pick : picks) {
      seen |= 1 << pick;
    }
    return Integer.bitCount(seen) < picks.length;
  }
}
