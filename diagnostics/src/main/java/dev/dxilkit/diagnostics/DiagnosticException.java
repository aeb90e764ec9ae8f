package dev.dxilkit.diagnostics;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The input was rejected, for the reasons in {@link #diagnostics}. Any other exception is a bug in dxilkit. */
public final class DiagnosticException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  public DiagnosticException(List<Diagnostic> diagnostics) {
    this.diagnostics = List.copyOf(diagnostics);
  }

  public DiagnosticException(Diagnostic diagnostic) {
    this(List.of(diagnostic));
  }

  /** One error at a place. */
  public DiagnosticException(@Nullable Place place, String message) {
    this(Diagnostic.error(place, message));
  }

  /** One error with no place. The caller that knows the input's name adds it. */
  public DiagnosticException(String message) {
    this(Diagnostic.error(message));
  }

  /** All that was found, in order. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    StringJoiner text = new StringJoiner("\n");
    for (Diagnostic diagnostic : diagnostics) {
      text.add(diagnostic.toString());
    }
    return text.toString();
  }
}
