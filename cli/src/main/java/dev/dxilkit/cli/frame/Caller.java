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
  private volatile boolean namedDescriptor;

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

  /** Whether the command named a file descriptor that only the caller's own process has. */
  public boolean namedDescriptor() {
    return namedDescriptor;
  }

  /** Fails for a caller in another process, whose descriptors are not ours. */
  void checkSharesDescriptors(Path path) {
    if (!folder.toString().isEmpty()) {
      namedDescriptor = true;
      throw new UsageException("'" + path + "' is open only in the calling process");
    }
  }

  void noteOutOfMemory() {
    outOfMemory = true;
  }

  void checkStillThere() {
    if (gone) {
      throw new CancellationException();
    }
  }

  /** The path by which this process finds a file of the caller's. */
  public Path resolve(Path path) {
    return folder.resolve(path);
  }

  int umask() {
    return umask;
  }
}
