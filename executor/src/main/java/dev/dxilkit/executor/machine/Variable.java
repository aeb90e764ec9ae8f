package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.math.Variation;
import dev.dxilkit.executor.pipeline.Buffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Memory that pointers reach.
 *
 * @param description what messages call it
 * @param size its size in bytes
 * @param scope who has a copy
 * @param initial its first contents, or null if they are undefined
 */
public record Variable(String description, int size, Scope scope, @Nullable Buffer initial) {
  /** Returns the distance between two copies in words. */
  public int stride() {
    return (size + 3) >> 2;
  }

  /** Returns room for the copies that some lanes need. A constant gets its contents once and for all. */
  int[] allocate(Lanes lanes) {
    if (scope == Scope.CONSTANT && initial != null) {
      return initial.ints();
    }
    return new int[stride() * (scope == Scope.THREAD ? lanes.count() : lanes.groups())];
  }

  void initialize(int[] copies, @Nullable Variation variation) {
    if (initial == null) {
      if (variation == null) {
        Arrays.fill(copies, 0);
      } else {
        Arrays.setAll(copies, word -> (int) variation.garbage(Scalar.I32, word % stride()));
      }
    } else if (scope != Scope.CONSTANT) {
      int[] words = initial.ints();
      for (int at = 0; at < copies.length; at += words.length) {
        System.arraycopy(words, 0, copies, at, words.length);
      }
    }
  }

  /** Who has a copy of a variable. */
  public enum Scope {
    CONSTANT(Cell.ZERO_REGISTER), GROUP(Builtin.GROUP_IN_BATCH.register()), THREAD(Builtin.LANE_IN_BATCH.register());

    private final int copyRegister;

    Scope(int copyRegister) {
      this.copyRegister = copyRegister;
    }

    /** Returns the register that says which copy a lane uses. */
    public int copyRegister() {
      return copyRegister;
    }
  }
}
