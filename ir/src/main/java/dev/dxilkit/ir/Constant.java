package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/**
 * A value that is known before the program runs. Globals have identity; the others are immutable, compare with
 * {@code equals} and do not know their uses. {@link Constants} makes them.
 */
public sealed interface Constant extends Value
    permits ConstantInt, ConstantFloat, ConstantZero, ConstantUndef, ConstantAggregate, ConstantExpr, GlobalValue {

  /** Whether all bits are 0: integer 0, positive 0.0, {@code null} or {@code zeroinitializer}. */
  default boolean isZero() {
    return false;
  }

  /** An element or field of an aggregate, zero or undefined constant; null for the other kinds. */
  default @Nullable Constant element(int index) {
    return null;
  }
}
