package dev.dxilkit.cli.frame;

/** One of dxilkit's commands. */
public interface Command {
  /** The options that it takes, and its help. */
  Usage usage();

  /**
   * Does the job. It may throw a {@link UsageException} for wrong usage, or a
   * {@link dev.dxilkit.diagnostics.DiagnosticException} for a rejected input.
   */
  ExitStatus run(Invocation call);
}
