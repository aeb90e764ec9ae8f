package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The types that pick one of an op's functions: none, one, or one for each of several dimensions. */
public final class Overload {
  /** The overload of an op that has no others. */
  public static final Overload NONE = new Overload(new Type[0]);

  private final Type[] types;

  private Overload(Type[] types) {
    this.types = types;
  }

  /** An overload with one type a dimension. A user's struct is given as a typed pointer to it. */
  public static Overload of(Type... types) {
    return new Overload(types.clone());
  }

  /** The overload that a declaration has, allowed or not; null if its shape does not tell. */
  public static @Nullable Overload ofFunction(Op op, FunctionType function) {
    List<Type> parameters = function.parameters();
    Type[] found = new Type[op.dimensions()];
    for (int i = 0; i < op.operands().size() && i + 1 < parameters.size(); i++) {
      match(op.operands().get(i).type().shape(), parameters.get(i + 1), found);
    }
    return completed(op, function.result(), found);
  }

  /**
   * The overload that arguments imply, allowed or not; null if they do not tell.
   *
   * @param result the type of the call, if known; it counts only where the arguments leave a dimension open
   */
  public static @Nullable Overload ofArguments(Op op, @Nullable Type result, Value... arguments) {
    return inferred(op, new Type[op.dimensions()], result, arguments);
  }

  /** As {@link #ofArguments}, where {@code stated} has for each dimension its type, or null to leave it open. */
  public static @Nullable Overload ofStated(Op op, @Nullable Type[] stated, Value... arguments) {
    return inferred(op, Arrays.copyOf(stated, op.dimensions()), null, arguments);
  }

  private static @Nullable Overload inferred(Op op, Type[] found, @Nullable Type result, Value[] arguments) {
    for (int i = 0; i < op.operands().size() && i < arguments.length; i++) {
      match(op.operands().get(i).type().shape(), arguments[i].type(), found);
    }
    return completed(op, result, found);
  }

  private static @Nullable Overload completed(Op op, @Nullable Type result, Type[] found) {
    if (found.length == 0) {
      return NONE;
    }
    if (result != null) {
      match(op.result().shape(), result, found);
    }
    for (int i = 0; i < found.length; i++) {
      if (found[i] == null) {
        OverloadSet allowed = op.overloads().get(i);
        if (!allowed.isOneScalar()) {
          return null;
        }
        found[i] = OpTypes.of(allowed.scalars().get(0));
      }
    }
    return new Overload(found);
  }

  /** Notes the overload types that {@code actual} has where {@code shape} mentions them. The first mention wins. */
  private static void match(OpType shape, Type actual, Type[] found) {
    if (shape instanceof OpType.Overload overload) {
      if (overload.dimension() < found.length && found[overload.dimension()] == null) {
        found[overload.dimension()] = actual;
      }
    } else if (shape instanceof OpType.Pointer pointer) {
      if (actual instanceof PointerType type && type.pointee() != null) {
        match(pointer.pointee(), type.pointee(), found);
      }
    } else if (shape instanceof OpType.Vector vector) {
      match(vector.element(), actual.scalar(), found);
    } else if (shape instanceof OpType.Struct struct) {
      long members = Math.min(struct.fields().size(), actual.memberCount());
      for (int i = 0; i < members; i++) {
        match(struct.fields().get(i), actual.member(i), found);
      }
    } else if (shape instanceof OpType.StructFamily family) {
      for (OpType.Variant variant : family.variants()) {
        match(variant.struct(), actual, found);
      }
    }
  }

  /** How many types there are. */
  public int dimensions() {
    return types.length;
  }

  /** The type of the first dimension. */
  public Type type() {
    return types[0];
  }

  /** The type of a dimension. */
  public Type type(int dimension) {
    return types[dimension];
  }

  /** How the function's name ends: empty, or such as {@code .f32} or {@code .v4i32}. */
  public String suffix() {
    StringBuilder suffix = new StringBuilder();
    for (Type type : types) {
      suffix.append('.').append(suffixOf(type));
    }
    return suffix.toString();
  }

  static String suffixOf(Type type) {
    if (type instanceof VectorType vector) {
      return "v" + vector.length() + suffixOf(vector.element());
    }
    if (type instanceof PointerType pointer && pointer.pointee() != null) {
      return suffixOf(pointer.pointee());
    }
    if (type instanceof StructType struct) {
      String matrix = "dx.types.LinAlgMatrix";
      return struct.name().startsWith(matrix) ? "m" + struct.name().substring(matrix.length()) : struct.name();
    }
    Scalar scalar = OpTypes.scalarOf(type);
    return scalar == null ? type.toString() : scalar.suffix();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Overload that && Arrays.equals(types, that.types);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(types);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ").setEmptyValue("void");
    for (Type type : types) {
      text.add(type.toString());
    }
    return text.toString();
  }
}
