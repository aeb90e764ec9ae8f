package dev.dxilkit.compiler;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.finish.Finished.DebugFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled shader.
 *
 * @param warnings what the compiler or the validator remarked on without rejecting the shader
 * @param includes the files that the source included, in order, each once
 * @param debugFile the PDB, if debug information was asked for
 */
public record Compilation(Container container, List<Diagnostic> warnings, List<Path> includes,
    @Nullable DebugFile debugFile) {
  /** Copies the lists. */
  public Compilation {
    warnings = List.copyOf(warnings);
    includes = List.copyOf(includes);
  }
}
