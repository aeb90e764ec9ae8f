package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The common types. */
public final class Types {
  public static final SimpleType VOID = SimpleType.VOID;
  public static final SimpleType LABEL = SimpleType.LABEL;
  public static final SimpleType METADATA = SimpleType.METADATA;
  public static final IntType I1 = new IntType(1);
  public static final IntType I8 = new IntType(8);
  public static final IntType I16 = new IntType(16);
  public static final IntType I32 = new IntType(32);
  public static final IntType I64 = new IntType(64);
  public static final FloatType HALF = FloatType.HALF;
  public static final FloatType FLOAT = FloatType.FLOAT;
  public static final FloatType DOUBLE = FloatType.DOUBLE;
  /** The opaque pointer of address space 0. */
  public static final PointerType PTR = new PointerType(null, 0);

  private Types() {}

  /** The integer type of a width. */
  public static IntType integer(int bits) {
    return switch (bits) {
      case 1 -> I1;
      case 8 -> I8;
      case 16 -> I16;
      case 32 -> I32;
      case 64 -> I64;
      default -> new IntType(bits);
    };
  }

  /** A literal struct that is not packed. */
  public static StructType struct(Type... fields) {
    return StructType.literal(List.of(fields), false);
  }

  /** A signature with a fixed number of parameters. */
  public static FunctionType function(Type result, Type... parameters) {
    return new FunctionType(result, List.of(parameters));
  }

  /** The types that a type is directly made of, in the order in which it is spelled. */
  public static List<Type> parts(Type type) {
    if (type instanceof StructType struct) {
      return struct.fields();
    }
    if (type instanceof ArrayType || type instanceof VectorType) {
      return List.of(type.member(0));
    }
    if (type instanceof PointerType pointer && pointer.pointee() != null) {
      return List.of(pointer.pointee());
    }
    if (type instanceof FunctionType function) {
      List<Type> parts = new ArrayList<>(function.parameters());
      parts.addFirst(function.result());
      return parts;
    }
    return type instanceof TargetType target ? target.types() : List.of();
  }

  /**
   * The type that a {@code getelementptr} over {@code source} arrives at, or null if the indices do not fit it.
   *
   * @param indices all the indices, with the first one, which steps over whole {@code source} objects
   */
  public static @Nullable Type indexed(Type source, List<? extends Value> indices) {
    Type type = source;
    for (int i = 1; i < indices.size(); i++) {
      if (type instanceof ArrayType || type instanceof VectorType) {
        type = type.member(0);
      } else if (indices.get(i) instanceof ConstantInt field && field.value() >= 0
          && field.value() < type.memberCount()) {
        type = type.member((int) field.value());
      } else {
        return null;
      }
    }
    return type;
  }

  /** The type of a {@code getelementptr}: typed if its base is. Null if the base or the indices do not fit. */
  public static @Nullable Type ofGep(Type source, Type base, List<? extends Value> indices) {
    Type target = indexed(source, indices);
    if (target == null || !(base instanceof PointerType pointer)) {
      return null;
    }
    return pointer.pointee() == null ? pointer : new PointerType(target, pointer.addressSpace());
  }

  /** The type that {@code extractvalue} finds in an aggregate, or null if the indices do not fit it. */
  public static @Nullable Type extracted(Type aggregate, int... indices) {
    Type type = aggregate;
    for (int index : indices) {
      if (!type.isAggregate() || index < 0 || index >= type.memberCount()) {
        return null;
      }
      type = type.member(index);
    }
    return type;
  }
}
