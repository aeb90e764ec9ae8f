package dev.dxilkit.dxil.metadata;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.IrModule;
import org.jspecify.annotations.Nullable;

/** The version of the validator that a module is meant for, which settles its flags and the layout of its parts. */
public record ValidatorVersion(int major, int minor) {
  /** What a module with no {@code dx.valver} has. */
  public static final ValidatorVersion FIRST = new ValidatorVersion(1, 0);

  /** The newest version whose formats we know. */
  public static final ValidatorVersion LATEST = new ValidatorVersion(1, 10);

  /**
   * The version in a module's {@code dx.valver}, which front ends write too, or null if it has none.
   *
   * @throws DiagnosticException if that is malformed
   */
  public static @Nullable ValidatorVersion declaredIn(IrModule module) {
    Tuple tuple = Tuple.named(module, Tags.VALIDATOR_VERSION);
    return tuple == null
        ? null
        : new ValidatorVersion(tuple.sized(2).number(0, "the major version"), tuple.number(1, "the minor version"));
  }

  /** Whether this is the given version or a later one. Version 0.0, "not to be validated", is later than any. */
  public boolean atLeast(int otherMajor, int otherMinor) {
    return major == 0 || Integer.compareUnsigned(major, otherMajor) > 0
        || (major == otherMajor && Integer.compareUnsigned(minor, otherMinor) >= 0);
  }

  @Override
  public String toString() {
    return Integer.toUnsignedString(major) + "." + Integer.toUnsignedString(minor);
  }
}
