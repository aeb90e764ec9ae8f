package dev.dxilkit.dxil.op;

/** An op was called with an overload, a stage, a version or arguments that it does not allow. */
public final class OpMisuseException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The message names the op, the fault and what is allowed. */
  public OpMisuseException(String message) {
    super(message);
  }
}
