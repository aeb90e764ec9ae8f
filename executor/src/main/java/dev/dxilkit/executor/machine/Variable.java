package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.pipeline.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * Memory that pointers reach.
 *
 * @param description what messages call it
 * @param size its size in bytes
 * @param scope who has a copy
 * @param initial its first contents, or null for zeros
 */
public record Variable(String description, int size, Scope scope, @Nullable Buffer initial) {
  /** Returns the distance between two copies in words. */
  public int stride() {
    return (size + 3) >> 2;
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
