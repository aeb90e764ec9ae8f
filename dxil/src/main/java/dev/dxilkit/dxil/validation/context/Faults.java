package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.TrackedValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faults found so far. They point into the module, and become findings when the work is done. */
public final class Faults {
  /** A breach of a rule at an instruction, a function or a variable, or in the module as a whole. */
  public record Fault(Rule rule, Severity severity, @Nullable TrackedValue at, int offset, String message) {}

  private final List<Fault> all = new ArrayList<>();

  /** The site of a value; or with null, of the module as a whole. */
  public Site at(@Nullable TrackedValue value) {
    return new Site(this, value, value == null ? TrackedValue.NO_OFFSET : value.offset());
  }

  /** The site of a setting, which belongs to a function or to the module, and which a node declares. */
  public Site at(@Nullable TrackedValue owner, @Nullable MdNode node) {
    return node == null || node.offset() == TrackedValue.NO_OFFSET ? at(owner) : new Site(this, owner, node.offset());
  }

  /** Records an error. */
  public void error(Rule rule, @Nullable TrackedValue at, String message) {
    at(at).error(rule, message);
  }

  /** Records a reader's refusal under a rule. */
  public void error(Rule rule, DiagnosticException refusal) {
    for (Diagnostic diagnostic : refusal.diagnostics()) {
      int offset = diagnostic.place() instanceof Place place ? place.offset() : TrackedValue.NO_OFFSET;
      all.add(new Fault(rule, Severity.ERROR, null, offset, diagnostic.message()));
    }
  }

  /** The faults in the order in which they were found. */
  public List<Fault> all() {
    return all;
  }
}
