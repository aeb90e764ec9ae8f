package dev.dxilkit.executor.machine;

import dev.dxilkit.ir.Instruction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A thread did what DXIL leaves undefined, or ran past its budget. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int lane;
  private transient @Nullable Instruction instruction;

  /** The message is a sentence whose subject, the thread, is left out. */
  public Fault(int lane, String message) {
    super(message, null, false, false);
    this.lane = lane;
  }

  /** Names the instruction, unless one in a called function is named already. */
  Fault at(Instruction origin) {
    if (instruction == null) {
      instruction = origin;
    }
    return this;
  }

  /** Returns the thread's lane in its batch. */
  public int lane() {
    return lane;
  }

  /** Returns the instruction that the thread was at. */
  public Instruction instruction() {
    return Objects.requireNonNull(instruction);
  }
}
