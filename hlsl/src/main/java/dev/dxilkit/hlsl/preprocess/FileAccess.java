package dev.dxilkit.hlsl.preprocess;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the preprocessor reaches files. */
public interface FileAccess {
  /** A file's bytes, or null if there is none. */
  byte @Nullable [] read(Path path);

  /** The names in a folder. */
  List<String> list(Path folder);

  /** Something that is equal for all paths to one file. */
  Object identity(Path path);
}
