package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * A source with its includes and macros expanded.
 *
 * @param text with {@code #line} directives and the pragmas that bear on its meaning
 * @param includes the files that were read, in order, each once
 */
public record Preprocessed(String text, List<Path> includes, List<Diagnostic> warnings) {
  /** Copies the lists. */
  public Preprocessed {
    includes = List.copyOf(includes);
    warnings = List.copyOf(warnings);
  }
}
