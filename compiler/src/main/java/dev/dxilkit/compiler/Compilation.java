package dev.dxilkit.compiler;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.container.Container;
import java.util.List;

/**
 * A compiled shader.
 *
 * @param warnings what the validator remarked on without rejecting it
 */
public record Compilation(Container container, List<Diagnostic> warnings) {
  /** Copies the list. */
  public Compilation {
    warnings = List.copyOf(warnings);
  }
}
