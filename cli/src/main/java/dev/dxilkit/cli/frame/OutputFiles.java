package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Replaces files atomically: whatever happens during a write, the old file stays whole until the new one is. */
final class OutputFiles {
  private OutputFiles() {}

  /** With {@code onlyIfChanged}, a file that already has this content keeps its time stamp. */
  static void write(Path path, Content content, boolean onlyIfChanged) {
    try {
      if (Files.isRegularFile(path)) {
        replace(path.toRealPath(), content, onlyIfChanged);
      } else if (Files.exists(path)) {
        // A device or a pipe, such as /dev/null, must not be renamed over.
        try (OutputStream stream = Files.newOutputStream(path)) {
          content.writeTo(stream);
        }
      } else {
        Path folder = path.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        replace(path, content, false);
      }
    } catch (IOException e) {
      throw new DiagnosticException(Diagnostic.error(path.toString(), "cannot write: " + InputFiles.reason(e)));
    }
  }

  private static void replace(Path path, Content content, boolean onlyIfChanged) throws IOException {
    // Files.createTempFile would seed a SecureRandom, which is slow, and make the output private to its owner.
    Path draft = path.resolveSibling(".dxilkit-" + Thread.currentThread().threadId() + "-" + System.nanoTime());
    OutputStream stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
    boolean moved = false;
    try {
      try (stream) {
        content.writeTo(stream);
      }
      if (!onlyIfChanged || Files.mismatch(draft, path) >= 0) {
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        moved = true;
      }
    } finally {
      if (!moved) {
        Files.deleteIfExists(draft);
      }
    }
  }
}
