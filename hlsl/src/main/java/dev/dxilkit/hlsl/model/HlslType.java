package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/**
 * A type. {@code equals} is the language's "same type": it overlooks a matrix's order, {@code unorm} and coherence.
 * Being constant is a property of variables, not of types.
 */
public sealed interface HlslType extends TemplateArgument
    permits NumericType, ArrayOf, Struct, EnumType, ObjectType, PlainType, TypePattern {
  /** The numeric type that holds a number or an enumerator; null for other types. */
  default @Nullable NumericType numeric() {
    return null;
  }

  /** Whether this is an array or a struct. */
  default boolean isAggregate() {
    return false;
  }

  /** How many fields or elements an aggregate has. */
  default int partCount() {
    return 0;
  }

  /** The type of a field or element of an aggregate. */
  default HlslType part(int index) {
    throw new IllegalStateException(this + " has no parts");
  }

  /** How many scalars and objects an initializer list must give. */
  default long leafCount() {
    return 1;
  }

  /** Whether this is an array, or has one at any depth. */
  default boolean hasArray() {
    return false;
  }

  /** Whether this is an object, or has one at any depth. */
  default boolean hasObject() {
    return false;
  }

  /** The type without any array dimensions. */
  default HlslType innermost() {
    return this;
  }
}
