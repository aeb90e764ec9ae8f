package dev.dxilkit.compiler;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.container.Container;
import java.util.List;

/**
 * A compiled shader.
 *
 * @param warnings what the compiler or the validator remarked on without rejecting the shader
 */
public record Compilation(Container container, List<Diagnostic> warnings) {
  /** Copies the list. */
  public Compilation {
    warnings = List.copyOf(warnings);
  }
}
