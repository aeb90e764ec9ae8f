package dev.dxilkit.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a pass knows of each value, in an array by {@link TrackedValue#id} that grows as needed. One table is for one
 * function's arguments and instructions, or its blocks, or one module's globals.
 */
public final class SideTable<T> {
  private @Nullable Object[] entries;

  /** An empty table, with room for ids below {@code capacity}. */
  public SideTable(int capacity) {
    entries = new Object[capacity];
  }

  /** A value's entry, or null. */
  @SuppressWarnings("unchecked")
  public @Nullable T get(TrackedValue value) {
    int id = value.id();
    return id >= 0 && id < entries.length ? (T) entries[id] : null;
  }

  public void set(TrackedValue value, @Nullable T entry) {
    if (value.id() >= entries.length) {
      entries = Arrays.copyOf(entries, 2 * value.id() + 16);
    }
    entries[value.id()] = entry;
  }
}
