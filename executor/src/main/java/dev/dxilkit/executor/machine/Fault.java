package dev.dxilkit.executor.machine;

import dev.dxilkit.ir.Instruction;
import org.jspecify.annotations.Nullable;

/** A thread did what DXIL leaves undefined, or ran past its budget. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int lane;
  private transient @Nullable Note note;

  /** A second place that has to do with the fault. */
  public record Note(Instruction instruction, String message) {}

  /** The message is a sentence whose subject, the thread, is left out. */
  public Fault(int lane, String message) {
    super(message, null, false, false);
    this.lane = lane;
  }

  /** Adds a second place. */
  public Fault withNote(Note added) {
    note = added;
    return this;
  }

  public @Nullable Note note() {
    return note;
  }

  /** Returns the thread's lane in its batch. */
  public int lane() {
    return lane;
  }

}
