package dev.dxilkit.executor.machine;

/** A thread did what DXIL leaves undefined, or ran past its budget. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int lane;

  /** The message is a sentence whose subject, the thread, is left out. */
  public Fault(int lane, String message) {
    super(message, null, false, false);
    this.lane = lane;
  }

  /** Returns the thread's lane in its batch. */
  public int lane() {
    return lane;
  }

}
