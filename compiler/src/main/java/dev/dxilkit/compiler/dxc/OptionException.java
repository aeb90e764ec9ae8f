package dev.dxilkit.compiler.dxc;

/** An option is unknown, refused, malformed or at odds with another. The message is for the user who wrote it. */
public final class OptionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public OptionException(String message) {
    super(message);
  }
}
