package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values read so far, by number: globals, their constants, and then the current function's own. */
final class ValueTable {
  private Value[] values = new Value[256];
  private int size;

  int size() {
    return size;
  }

  /** The value with this number, or null if there is none yet. */
  @Nullable
  Value get(long id) {
    return id >= 0 && id < size ? values[(int) id] : null;
  }

  void add(Value value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  /** Forgets a function's values. */
  void truncate(int newSize) {
    size = newSize;
  }
}
