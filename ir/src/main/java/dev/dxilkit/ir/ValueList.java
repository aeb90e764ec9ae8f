package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** The ends of a list whose links lie in the values themselves. */
final class ValueList<T extends ListedValue<T>> {
  @Nullable T first;
  @Nullable T last;

  /** Puts a value that is in no list just before {@code position}, or at the end if that is null. */
  void insertBefore(T value, @Nullable T position) {
    join(position == null ? last : position.previous, value);
    join(value, position);
  }

  void remove(T value) {
    join(value.previous, value.next);
    value.previous = null;
    value.next = null;
  }

  private void join(@Nullable T left, @Nullable T right) {
    if (left == null) {
      first = right;
    } else {
      left.next = right;
    }
    if (right == null) {
      last = left;
    } else {
      right.previous = left;
    }
  }
}
