package dev.dxilkit.cli.frame;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Whom a command runs for: this process's own user, or a client of the resident process or of Bazel's worker. */
public final class Caller {
  private final Terminal terminal;
  private final Path folder;
  private final int umask;
  private volatile boolean gone;
  private volatile boolean outOfMemory;

  /** A caller with this process's working folder and file modes. */
  public Caller(Terminal terminal) {
    this(terminal, Path.of(""), 0);
  }

  /** Relative paths start at {@code folder}, and new files lack the permission bits of {@code umask}. */
  public Caller(Terminal terminal, Path folder, int umask) {
    this.terminal = terminal;
    this.folder = folder;
    this.umask = umask;
  }

  /** The caller's streams. */
  public Terminal terminal() {
    return terminal;
  }

  /** Makes the command start no further input, and replace no further file. */
  public void cancel() {
    gone = true;
  }

  /** Whether any part of the command ran out of memory. */
  public boolean ranOutOfMemory() {
    return outOfMemory;
  }

  void noteOutOfMemory() {
    outOfMemory = true;
  }

  void checkStillThere() {
    if (gone) {
      throw new CancellationException();
    }
  }

  Path folder() {
    return folder;
  }

  int umask() {
    return umask;
  }
}
