package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the text of included files. The compiler reads no file in any other way. Several threads may call at once. */
public interface IncludeHandler {
  /** Reads the file system. */
  IncludeHandler FILES = new IncludeHandler() {
    @Override
    public byte @Nullable [] read(Path path) {
      return Files.exists(path) && !Files.isDirectory(path) ? InputFiles.read(path) : null;
    }

    @Override
    public List<String> list(Path folder) {
      String[] names = folder.toAbsolutePath().toFile().list();
      return names == null ? List.of() : List.of(names);
    }

    @Override
    public Object identity(Path path) {
      try {
        return path.toRealPath();
      } catch (IOException e) {
        throw new DiagnosticException(Diagnostic.error(path.toString(), "cannot read: " + InputFiles.reason(e)));
      }
    }
  };

  /**
   * The bytes of a file, which must not change afterwards, or null if there is none. The path is the name in the
   * {@code #include} after an including file's folder or an include folder. Returning the same array again saves
   * comparing it with what was read before.
   */
  byte @Nullable [] read(Path path);

  /** The names in a folder, among which one in another letter case is looked for. The empty path is the current one. */
  default List<String> list(Path folder) {
    return List.of();
  }

  /** Something that is equal for all paths to one file that was read, for {@code #pragma once}. */
  default Object identity(Path path) {
    return path.normalize();
  }
}
