package dev.dxilkit.compiler;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.finish.Finished.DebugFile;
import dev.dxilkit.hlsl.options.WarningOptions;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /**
   * The same with warnings dropped or made errors, from the one at index {@code first} on. They belong to no group.
   *
   * @throws DiagnosticException if a warning is to be an error
   */
  public Compilation judged(int first, WarningOptions options) {
    if (warnings.size() == first || !(options.silent() || options.asErrors())) {
      return this;
    }
    List<Diagnostic> all = new ArrayList<>(warnings.subList(0, first));
    if (options.silent()) {
      return new Compilation(container, all, includes, debugFile);
    }
    for (Diagnostic late : warnings.subList(first, warnings.size())) {
      all.add(new Diagnostic(Severity.ERROR, late.file(), late.place(), late.message(), late.notes()));
    }
    throw new DiagnosticException(all);
  }
}
