package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.TrackedValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faults found so far. They point into the module, and become findings when the work is done. */
public final class Faults {
  /** A breach of a rule at an instruction, a function or a variable, or in the module as a whole. */
  public record Fault(Rule rule, Severity severity, @Nullable TrackedValue at, int offset, String message) {}

  private final List<Fault> all = new ArrayList<>();

  /** Records an error. */
  public void error(Rule rule, @Nullable TrackedValue at, String message) {
    all.add(new Fault(rule, Severity.ERROR, at, offsetOf(at), message));
  }

  /** Records a reader's refusal under a rule. */
  public void error(Rule rule, DiagnosticException refusal) {
    for (Diagnostic diagnostic : refusal.diagnostics()) {
      int offset = diagnostic.place() instanceof Place place ? place.offset() : TrackedValue.NO_OFFSET;
      all.add(new Fault(rule, Severity.ERROR, null, offset, diagnostic.message()));
    }
  }

  private static int offsetOf(@Nullable TrackedValue at) {
    return at == null ? TrackedValue.NO_OFFSET : at.offset();
  }

  /** Records what is wrong by DXIL's definition, but passes dxv. */
  public void warning(Rule rule, @Nullable TrackedValue at, String message) {
    all.add(new Fault(rule, Severity.WARNING, at, offsetOf(at), message));
  }

  /** Records an error if an unsigned number is not from {@code least} to {@code most}. */
  public void requireRange(Rule rule, @Nullable TrackedValue at, String what, long value, long least, long most) {
    if (value < least || value > most) {
      error(rule, at, what + " is " + Long.toUnsignedString(value) + ", but must be "
          + (least == most ? "" : least == 0 ? "at most " : "from " + least + " to ") + most);
    }
  }

  /** The faults in the order in which they were found. */
  public List<Fault> all() {
    return all;
  }
}
