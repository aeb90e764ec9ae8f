package dev.dxilkit.executor.decode;

/** The instruction being decoded cannot be run. The decoder adds which one that is. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message, null, false, false);
  }
}
