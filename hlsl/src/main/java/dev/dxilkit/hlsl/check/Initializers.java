package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Struct;
import java.util.ArrayList;
import java.util.List;

/** Checks constructors and initializer lists, both of which flatten their parts. */
public final class Initializers {
  private final Checker checker;

  Initializers(Checker checker) {
    this.checker = checker;
  }

  /** {@code type(arguments)}. A struct or an array takes one argument, as if it stood in braces. */
  public Expr construct(HlslType type, int at, List<Expr> arguments) {
    if (type instanceof ObjectType object && arguments.isEmpty() && checker.builtins().isFunction(object.toString())) {
      return checker.calls().builtIn(object.toString(), at, List.of(), arguments);
    }
    if (type instanceof NumericType number && !(number.isScalar() && arguments.size() == 1)) {
      return list(type, at, arguments);
    }
    if (type instanceof EnumType && arguments.size() == 1) {
      return checker.cast(arguments.getFirst(), type, at);
    }
    if ((type instanceof Struct || type instanceof ArrayOf) && arguments.size() == 1) {
      return list(type, at, arguments);
    }
    return type instanceof NumericType ? checker.cast(arguments.getFirst(), type, at)
        : type == PlainType.INVALID ? new Expr.Invalid(at)
            : checker.error(at, "only numbers have constructors; give '" + type + "' a list in braces, or cast to it");
  }

  /** The value of a list, whose inner braces mean nothing. It tells the length of an array that has none. */
  public Expr list(HlslType declared, int at, List<Expr> given) {
    if (declared == PlainType.INVALID || Checker.anyInvalid(given)) {
      return new Expr.Invalid(at);
    }
    long count = 0;
    boolean plain = !declared.hasObject();
    List<Expr> parts = new ArrayList<>(given.size());
    for (Expr each : given) {
      Expr part = declared.hasObject() ? each : checker.accesses().unwrapped(each);
      if (part.type() instanceof NumericType number && number.kind().isLiteral() && Conversions.hasChoice(part)) {
        part = declared.innermost() instanceof NumericType target
            ? Conversions.apply(part, number.withKind(target.kind()), at)
            : checker.concrete(part);
      }
      parts.add(part);
      count += part.type().leafCount();
      plain &= !part.type().hasObject() && !(part.type() instanceof PlainType);
    }
    HlslType type = declared;
    if (type instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED) {
      type = new ArrayOf(array.element(), Math.clamp(count / Math.max(array.element().leafCount(), 1), 1, 1 << 30));
    }
    if (count != type.leafCount()) {
      return checker.error(at, "'" + type + "' takes " + type.leafCount() + " components, not " + count);
    }
    if (!plain && !Conversions.leavesConvert(leaves(parts), type)) {
      return checker.error(at, "these values do not convert to the members of '" + type + "'");
    }
    return new Expr.Construct(type, at, parts);
  }

  private static List<HlslType> leaves(List<Expr> parts) {
    List<HlslType> leaves = new ArrayList<>();
    for (Expr part : parts) {
      leaves.addAll(Conversions.leaves(part.type()));
    }
    return leaves;
  }
}
