package dev.dxilkit.cli.frame;

/** How a run ended, from best to worst. */
public enum ExitStatus {
  DONE(0),
  /** The input was rejected, a check failed or tables differ. */
  REJECTED(1),
  WRONG_USAGE(2),
  /** A bug in dxilkit. */
  BUG(70);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  /** The process's exit code. */
  public int code() {
    return code;
  }

  ExitStatus orWorse(ExitStatus other) {
    return other.code > code ? other : this;
  }
}
