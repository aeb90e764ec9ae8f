package dev.dxilkit.hlsl.check;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.BitField;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Which types convert to which, and the nodes that do it. */
public final class Conversions {
  private Conversions() {}

  /** Whether a value converts without a cast, in HLSL 2021. */
  public static boolean isImplicit(HlslType from, HlslType to) {
    if (from.equals(to)) {
      return true;
    }
    if (to instanceof NumericType target) {
      return from.numeric() instanceof NumericType source && !(from instanceof EnumType e && e.isScoped())
          && fits(source, target);
    }
    if (from instanceof ObjectType object) {
      return to instanceof ObjectType target ? isHeapEntry(object, target)
          : object.kind().isConstantView() && isImplicit(object.element(), to);
    }
    if (from instanceof Struct derived && to instanceof Struct base) {
      return derived.pathToBase(base) != null || (base.name().isEmpty() && haveSameLeaves(from, to));
    }
    return from instanceof ArrayOf some && to instanceof ArrayOf other
        && ((other.length() == ArrayOf.UNSIZED || some.length() == ArrayOf.UNSIZED)
            ? some.element().equals(other.element()) : haveSameLeaves(from, to));
  }

  /** The same in a given version of the language: before 2021, structs with the same scalars convert too. */
  public static boolean isImplicit(Dialect dialect, HlslType from, HlslType to) {
    return isImplicit(from, to)
        || (!dialect.isModern() && from.isAggregate() && to.isAggregate() && haveSameLeaves(from, to));
  }

  private static boolean isHeapEntry(ObjectType from, ObjectType to) {
    boolean sampler = to.kind().resourceClass() == ResourceClass.SAMPLER;
    return to.kind().isResource() && from.kind() == (sampler ? ObjectKind.HEAP_SAMPLER : ObjectKind.HEAP_RESOURCE);
  }

  /** Whether one shape becomes another, by repeating a single component or by dropping some. */
  public static boolean fits(NumericType from, NumericType to) {
    if (from.size() == 1 || to.size() == 1) {
      return true;
    }
    if (from.isMatrix() == to.isMatrix()) {
      return to.rows() <= from.rows() && to.columns() <= from.columns();
    }
    NumericType matrix = from.isMatrix() ? from : to;
    return from.size() == to.size() || (to.size() < from.size() && (matrix.rows() == 1 || matrix.columns() == 1));
  }

  private static boolean haveSameLeaves(HlslType from, HlslType to) {
    return from.leafCount() == to.leafCount() && leaves(from).equals(leaves(to));
  }

  /** The type of each scalar and object in a type, in order. */
  static List<HlslType> leaves(HlslType type) {
    List<HlslType> leaves = new ArrayList<>();
    addLeaves(type, leaves);
    return leaves;
  }

  private static void addLeaves(HlslType type, List<HlslType> leaves) {
    if (!type.isAggregate()) {
      HlslType leaf = type.numeric() instanceof NumericType number ? NumericType.of(number.kind()) : type;
      leaves.addAll(Collections.nCopies((int) type.leafCount(), leaf));
    }
    for (int i = 0; i < type.partCount(); i++) {
      List<BitField> bitFields = type instanceof Struct struct ? struct.fields().get(i).bitFields() : List.of();
      if (bitFields.isEmpty()) {
        addLeaves(type.part(i), leaves);
      }
      for (BitField field : bitFields) {
        addLeaves(field.type(), leaves);
      }
    }
  }

  /** Whether the first of some leaves convert, one by one, to all of a type's. */
  static boolean leavesConvert(List<HlslType> given, HlslType to) {
    List<HlslType> wanted = leaves(to);
    for (int i = 0; i < wanted.size(); i++) {
      if (!isImplicit(given.get(i), wanted.get(i))) {
        return false;
      }
    }
    return true;
  }

  static Expr convert(Checker checker, Expr value, HlslType to) {
    HlslType from = value.type();
    if (from.equals(to) || from == PlainType.INVALID) {
      return value;
    }
    if (to == PlainType.INVALID) {
      return new Expr.Invalid(value.at());
    }
    if (!isImplicit(checker.dialect(), from, to)) {
      return checker.error(value.at(), "cannot convert '" + from + "' to '" + to + "'"
          + (isExplicit(from, to) ? " without a cast" : ""));
    }
    if (from instanceof NumericType source && to instanceof NumericType target) {
      warnOfLoss(checker.messages(), value, source, target);
    }
    return reach(checker, value, to, value.at());
  }

  static void warnOfLoss(Messages messages, Expr value, NumericType from, NumericType to) {
    if (to.size() < from.size()) {
      messages.warning("conversion", value.at(), "'" + from + "' is truncated to '" + to + "'");
    } else if (to.kind().precision() > 0 && to.kind().precision() < from.kind().precision()) {
      messages.warning("conversion", value.at(), "converting '" + from + "' to '" + to + "' may lose precision");
    } else if (value instanceof Expr.Literal literal && to.kind().isInteger() && literal.isFloat()
        && literal.asDouble() != Math.rint(literal.asDouble())) {
      messages.warning("literal-conversion", value.at(), literal.asDouble() + " becomes " + literal.asLong() + " as '"
          + to + "'");
    }
  }

  private static boolean isExplicit(HlslType from, HlslType to) {
    if (to == PlainType.VOID || isImplicit(from, to)) {
      return true;
    }
    if (from.numeric() instanceof NumericType source && to.numeric() instanceof NumericType target) {
      return fits(source, target);
    }
    if (from instanceof PlainType || to instanceof PlainType || !(from.isAggregate() || to.isAggregate())
        || (to instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED)) {
      return false;
    }
    if (from.numeric() != null && from.leafCount() == 1) {
      return !to.hasObject();
    }
    return from.leafCount() >= to.leafCount()
        && (!(from.hasObject() || to.hasObject()) || leavesConvert(leaves(from), to));
  }

  static Expr cast(Checker checker, Expr operand, HlslType to, int at) {
    if (Checker.isInvalid(operand) || to == PlainType.INVALID || !checker.requireComplete(to, at)) {
      return new Expr.Invalid(at);
    }
    Expr value = to instanceof ObjectType ? operand : checker.accesses().unwrapped(operand);
    if (!isExplicit(value.type(), to)) {
      return checker.error(at, "cannot cast '" + value.type() + "' to '" + to + "'");
    }
    boolean view = !value.type().equals(to) && namesMemory(value) && startsWith(value.type(), to);
    return view ? new Expr.Leading(to, at, value) : reach(checker, value, to, at);
  }

  private static boolean namesMemory(Expr value) {
    return value.whole() instanceof Expr whole ? namesMemory(whole)
        : value instanceof Expr.Reference || (value instanceof Expr.Builtin call && call.access() != Expr.Access.VALUE);
  }

  /** Whether a type is the first components, elements or fields of another, unconverted. */
  private static boolean startsWith(HlslType whole, HlslType part) {
    if (whole instanceof NumericType from && part instanceof NumericType to) {
      return from.kind() == to.kind() && (to.isScalar() || from.shape() == to.shape()) && to.rows() <= from.rows()
          && to.columns() <= from.columns();
    } else if (whole instanceof ArrayOf from && part instanceof ArrayOf to) {
      return from.element().equals(to.element()) && to.length() <= from.length();
    } else if (!(whole instanceof Struct from && part instanceof Struct to) || from.pathToBase(to) != null
        || to.partCount() > from.partCount()) {
      return whole.equals(part);
    }
    boolean fits = true;
    for (int i = 0; i < part.partCount(); i++) {
      fits &= ((Struct) whole).fields().get(i).bitFields().isEmpty()
          && ((Struct) part).fields().get(i).bitFields().isEmpty()
          && (whole.part(i).equals(part.part(i))
              || (i + 1 == part.partCount() && !(part.part(i) instanceof Struct)
                  && startsWith(whole.part(i), part.part(i))));
    }
    return fits;
  }

  private static Expr reach(Checker checker, Expr operand, HlslType to, int at) {
    if (to instanceof Struct base) {
      Expr value = checker.accesses().unwrapped(operand);
      if (value.type() instanceof Struct derived && derived.pathToBase(base) != null) {
        return asBase(value, base);
      }
    }
    if (to instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED) {
      return operand;
    }
    return operand.type() instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED
        ? new Expr.Leading(to, at, operand)
        : apply(operand, to, at);
  }

  /** The part of a struct that is one of its bases, or the struct itself. */
  static Expr asBase(Expr derived, Struct base) {
    Expr part = derived;
    if (derived.type() != base) {
      for (int index : requireNonNull(((Struct) derived.type()).pathToBase(base))) {
        part = new Expr.Member(part.type().part(index), derived.at(), part, index);
      }
    }
    return part;
  }

  /** Converts with no check. */
  static Expr apply(Expr operand, HlslType to, int at) {
    Expr value = operand;
    if (value.type() instanceof NumericType from && from.kind().isLiteral() && hasChoice(value)) {
      ScalarKind wanted = to.numeric() instanceof NumericType target ? target.kind() : ScalarKind.BOOL;
      if (!wanted.isLiteral() && value instanceof Expr.Conditional choice) {
        NumericType type = from.withKind(wanted == ScalarKind.BOOL ? from.kind().concrete() : wanted);
        value = new Expr.Conditional(type, choice.at(), choice.condition(), apply(choice.ifTrue(), type, at),
            apply(choice.ifFalse(), type, at), choice.lazy());
      } else if (!wanted.isLiteral()) {
        // A choice of literals is made at run time, and must not be made in 64 bits for want of a type.
        boolean alike = from.kind().isFloat() ? wanted.isFloat() : wanted.isInteger() && wanted.bytes() > Integer.BYTES;
        value = settle(value, alike ? wanted : from.kind().concrete());
      }
    }
    return value.type().equals(to) ? value : new Expr.Convert(to, at, value);
  }

  /** Whether an expression of untyped literals depends on a condition. */
  public static boolean hasChoice(Expr expression) {
    if (expression instanceof Expr.Literal || expression instanceof Expr.Builtin) {
      return false;
    } else if (expression instanceof Expr.Binary binary) {
      return hasChoice(binary.right()) || hasChoice(binary.left());
    } else if (expression instanceof Expr.Unary unary) {
      return hasChoice(unary.operand());
    } else if (expression instanceof Expr.Convert convert) {
      return hasChoice(convert.operand());
    } else if (expression instanceof Expr.Swizzle swizzle) {
      return hasChoice(swizzle.whole());
    }
    return true;
  }

  private static Expr settle(Expr expression, ScalarKind kind) {
    NumericType from = (NumericType) expression.type();
    NumericType type = from.withKind(kind);
    int at = expression.at();
    if (!hasChoice(expression)) {
      return new Expr.Convert(type, at, expression);
    } else if (expression instanceof Expr.Conditional choice) {
      return new Expr.Conditional(type, at, choice.condition(), settle(choice.ifTrue(), kind),
          settle(choice.ifFalse(), kind), choice.lazy());
    } else if (expression instanceof Expr.Binary binary) {
      return new Expr.Binary(type, at, binary.operator(), settle(binary.left(), kind), settle(binary.right(), kind));
    } else if (expression instanceof Expr.Unary unary) {
      return new Expr.Unary(type, at, unary.operator(), settle(unary.operand(), kind));
    } else if (expression instanceof Expr.Convert convert) {
      return apply(convert.operand(), type, at);
    } else if (expression instanceof Expr.Swizzle swizzle) {
      return new Expr.Swizzle(type, at, settle(swizzle.whole(), kind), swizzle.picks());
    } else if (expression instanceof Expr.Sequence sequence) {
      return new Expr.Sequence(type, at, sequence.first(), settle(sequence.second(), kind));
    }
    return new Expr.Convert(type, at, expression);
  }
}
