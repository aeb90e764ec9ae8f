package dev.dxilkit.dxil.validation.rules;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.diagnostics.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One breach of a rule.
 *
 * @param severity an error, or a warning where the op table forbids what dxv lets pass
 * @param message what is wrong, and what would be right
 * @param function the function that has the fault, if one has
 * @param instruction the instruction that has the fault, as a listing shows it
 * @param sourceLocation its HLSL {@code file:line}, with the column for an instruction, where there is debug
 *     information
 * @param offset where the fault is in the text that the module was read from, or -1
 */
public record Finding(Rule rule, Severity severity, String message, @Nullable String function,
    @Nullable String instruction, @Nullable String sourceLocation, int offset) {
  /** Whether none of the findings is an error. */
  public static boolean allPass(List<Finding> findings) {
    for (Finding finding : findings) {
      if (finding.severity == Severity.ERROR) {
        return false;
      }
    }
    return true;
  }

  /**
   * The finding as a diagnostic.
   *
   * @param text what the module was read from, or null if that was not text
   */
  public Diagnostic toDiagnostic(@Nullable Source text) {
    return at(text == null || offset < 0 ? null : text.at(offset));
  }

  /** The finding as a diagnostic at the place that its offset stands for, if that is known. */
  public Diagnostic at(@Nullable Place place) {
    String where = function == null ? "" : "in function " + function + ": ";
    Diagnostic diagnostic = Diagnostic.of(severity, place, where + message + " [" + rule.dxcName() + "]");
    if (instruction != null) {
      diagnostic = diagnostic.withNote(null, "at " + instruction);
    }
    return sourceLocation == null ? diagnostic : diagnostic.withNote(null, "compiled from " + sourceLocation);
  }
}
