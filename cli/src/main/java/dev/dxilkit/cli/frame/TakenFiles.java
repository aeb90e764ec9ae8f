package dev.dxilkit.cli.frame;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps a batch's further outputs, such as dependency files, off its inputs, its outputs and one another. */
public final class TakenFiles {
  private final List<Input> inputs;
  private final @Nullable Path[] outputs;
  /** Filled at the first claim, since most batches make none. */
  private final Set<File> taken = new HashSet<>();

  TakenFiles(List<Input> inputs, @Nullable Path[] outputs) {
    this.inputs = inputs;
    this.outputs = outputs;
  }

  synchronized void claim(Path path) {
    if (taken.isEmpty()) {
      for (int i = 0; i < outputs.length; i++) {
        take(inputs.get(i).path());
        take(outputs[i]);
      }
    }
    if (!taken.add(realFile(path))) {
      throw new UsageException("'" + path + "' would overwrite an input or another output");
    }
  }

  private void take(@Nullable Path path) {
    if (path != null) {
      taken.add(realFile(path));
    }
  }

  /** The file with its links followed. It need not exist. */
  public static File realFile(Path path) {
    try {
      return path.toFile().getCanonicalFile();
    } catch (IOException e) {
      return path.toFile().getAbsoluteFile();
    }
  }
}
