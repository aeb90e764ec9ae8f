package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.TrackedValue;
import org.jspecify.annotations.Nullable;

/**
 * Where faults are reported.
 *
 * @param value an instruction, a function or a variable; null for the module as a whole
 * @param offset the place in the module's text, which for a setting is that of its metadata
 */
public record Site(Faults faults, @Nullable TrackedValue value, int offset) {
  /** Records an error. */
  public void error(Rule rule, String message) {
    faults.all().add(new Faults.Fault(rule, Severity.ERROR, value, offset, message));
  }

  /** Records what is wrong by DXIL's definition, but passes dxv. */
  public void warning(Rule rule, String message) {
    faults.all().add(new Faults.Fault(rule, Severity.WARNING, value, offset, message));
  }

  /** Records an error if an unsigned number is not from {@code least} to {@code most}. */
  public void requireRange(Rule rule, String what, long number, long least, long most) {
    if (number < least || number > most) {
      error(rule, what + " is " + Long.toUnsignedString(number) + ", but must be "
          + (least == most ? "" : least == 0 ? "at most " : "from " + least + " to ") + most);
    }
  }
}
