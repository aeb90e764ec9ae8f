package dev.dxilkit.spec.table;

import java.util.List;

/** The type of an operand or a result, which may depend on the overload of the call. */
public sealed interface OpType
    permits Scalar,
    OpType.None,
    OpType.Overload,
    OpType.ShapedLikeOverload,
    OpType.OverloadElement,
    OpType.Pointer,
    OpType.Vector,
    OpType.Struct,
    OpType.StructFamily {

  /** {@code void}. */
  record None() implements OpType {}

  /** The overload type of one dimension. */
  record Overload(int dimension) implements OpType {}

  /** A scalar where the overload is a scalar, and a vector of the overload's length where it is a vector. */
  record ShapedLikeOverload(Scalar element) implements OpType {}

  /** The element type of a vector overload. */
  record OverloadElement() implements OpType {}

  /** A typed pointer. */
  record Pointer(OpType pointee, int addressSpace) implements OpType {}

  /** A vector of a fixed length. */
  record Vector(OpType element, int length) implements OpType {}

  /** A named struct. {@link #OVERLOAD_MARK} in its name stands for the overload's suffix. */
  record Struct(String name, List<OpType> fields) implements OpType {
    /** The placeholder in names such as {@code dx.types.ResRet.$o}. */
    public static final String OVERLOAD_MARK = "$o";

    public Struct {
      fields = List.copyOf(fields);
    }
  }

  /** Named structs of which the first that fits the overload applies. */
  record StructFamily(List<Variant> variants) implements OpType {
    public StructFamily {
      variants = List.copyOf(variants);
    }
  }

  /**
   * One member of a {@link StructFamily}.
   *
   * @param nativeLowPrecision whether it is only for modules whose 16-bit types really have 16 bits
   */
  record Variant(OverloadSet overloads, boolean nativeLowPrecision, Struct struct) {}

  /** Whether the type differs from one overload to another. */
  default boolean dependsOnOverload() {
    return dimensionsNeeded() > 0;
  }

  /** The scalar that this type is where the overload is the given scalar, or else this type. */
  default OpType forOverload(Scalar overload) {
    if (this instanceof ShapedLikeOverload shaped) {
      return shaped.element();
    }
    return this instanceof Overload dimension && dimension.dimension() == 0 ? overload : this;
  }

  /** How many overload dimensions an op needs in order to use this type. */
  default int dimensionsNeeded() {
    return switch (this) {
      case Scalar scalar -> 0;
      case None none -> 0;
      case Overload overload -> overload.dimension() + 1;
      case ShapedLikeOverload shaped -> 1;
      case OverloadElement element -> 1;
      case StructFamily family -> 1;
      case Pointer pointer -> pointer.pointee().dimensionsNeeded();
      case Vector vector -> vector.element().dimensionsNeeded();
      case Struct struct -> {
        int needed = struct.name().contains(Struct.OVERLOAD_MARK) ? 1 : 0;
        for (OpType field : struct.fields()) {
          needed = Math.max(needed, field.dimensionsNeeded());
        }
        yield needed;
      }
    };
  }
}
