package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.diagnostics.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file named on the command line, or standard input. Each call of {@link #bytes} or {@link #source} reads it. */
public final class Input {
  private final @Nullable Path path;
  private final Workspace workspace;

  Input(String argument, Workspace workspace) {
    this.path = argument.equals("-") ? null : Path.of(argument);
    this.workspace = workspace;
    if (path != null) {
      // An output must not replace it while it waits for its turn.
      workspace.noteRead(path);
    }
  }

  /** What diagnostics call it. */
  public String name() {
    return path == null ? "<stdin>" : path.toString();
  }

  /** The file as the user spelt it, or null for standard input. */
  public @Nullable Path path() {
    return path;
  }

  /** Reads it as it is. */
  public byte[] bytes() {
    return path == null ? InputFiles.read(name(), workspace.caller().terminal().in()) : workspace.read(path);
  }

  /** Reads it as text. */
  public Source source() {
    return Source.of(name(), bytes());
  }
}
