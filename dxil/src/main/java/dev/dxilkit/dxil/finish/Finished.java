package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.container.Container;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished shader or library.
 *
 * @param container signed, unless validation was turned off
 * @param debugFile present if debug information was asked for
 */
public record Finished(Container container, List<Diagnostic> warnings, @Nullable DebugFile debugFile) {
  /** Copies the list. */
  public Finished {
    warnings = List.copyOf(warnings);
  }

  /**
   * The content of a PDB file.
   *
   * @param name the name by which the shader's ILDN part refers to it
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record DebugFile(String name, byte[] bytes) {}
}
