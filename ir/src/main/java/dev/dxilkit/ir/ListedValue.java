package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A value with a place in a list: an instruction in its block, or a block in its function. */
public abstract sealed class ListedValue<T extends ListedValue<T>> extends TrackedValue
    permits Instruction, BasicBlock {
  @Nullable T previous;
  @Nullable T next;

  ListedValue(Type type) {
    super(type);
  }

  /** What follows in the layout, or null. */
  public final @Nullable T next() {
    return next;
  }

  /** What comes before in the layout, or null. */
  public final @Nullable T previous() {
    return previous;
  }
}
