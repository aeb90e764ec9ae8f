package dev.dxilkit.cli.frame;

/** The command line is wrong. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
