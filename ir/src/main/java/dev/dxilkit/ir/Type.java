package dev.dxilkit.ir;

/**
 * An immutable IR type. Compare types with {@code equals}; {@code toString} spells them as LLVM does. The common ones
 * are in {@link Types}.
 */
public sealed interface Type
    permits SimpleType, IntType, FloatType, PointerType, VectorType, ArrayType, StructType, FunctionType, TargetType {

  /** The element type of a vector; any other type itself. */
  default Type scalar() {
    return this;
  }

  /** The length of a vector; 1 for any other type. */
  default int lanes() {
    return 1;
  }

  /** The width of an integer or floating-point type, or of a whole vector of them; otherwise 0. */
  default int bits() {
    return 0;
  }

  /** How many elements or fields a vector, array or struct has; otherwise 0. */
  default long memberCount() {
    return 0;
  }

  /** The type of an element or field of a vector, array or struct. */
  default Type member(int index) {
    throw new IllegalStateException(this + " has no members");
  }

  /** This type's shape with another scalar: a vector of as many of them, or the scalar alone. */
  default Type withScalar(Type scalar) {
    return scalar;
  }

  /** Whether this is {@code void}. */
  default boolean isVoid() {
    return this == SimpleType.VOID;
  }

  /** Whether this is a scalar integer type of the given width. */
  default boolean isInt(int width) {
    return this instanceof IntType && bits() == width;
  }

  /** Whether this is an array or a struct. */
  default boolean isAggregate() {
    return this instanceof ArrayType || this instanceof StructType;
  }
}
