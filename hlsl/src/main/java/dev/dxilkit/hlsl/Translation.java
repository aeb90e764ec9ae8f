package dev.dxilkit.hlsl;

import dev.dxilkit.dxil.finish.Draft;
import java.nio.file.Path;
import java.util.List;

/**
 * A shader that is ready to be optimized and finished. The draft carries the warnings.
 *
 * @param includes the files that were read, in order, each once
 */
public record Translation(Draft draft, List<Path> includes) {
  /** Copies the list. */
  public Translation {
    includes = List.copyOf(includes);
  }
}
