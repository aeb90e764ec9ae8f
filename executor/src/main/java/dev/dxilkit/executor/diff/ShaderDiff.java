package dev.dxilkit.executor.diff;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.decode.Decoder;
import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.generated.Harness;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Runs two builds of a shader on the same generated inputs, and compares all that they write. The answer is the same
 * on every machine, and any number of threads may ask at once.
 *
 * <p>Every method throws {@link DiagnosticException} if the shaders cannot be compared: their interfaces do not fit,
 * one has an op that cannot run, or no run finishes.
 */
public final class ShaderDiff {
  private ShaderDiff() {}

  /** Compares two containers with the default options. */
  public static DiffReport compare(Container first, Container second) {
    return compare(first, second, DiffOptions.DEFAULT);
  }

  /** Compares two containers. The first is the reference: its use of each input decides what is tried there. */
  public static DiffReport compare(Container first, Container second, DiffOptions options) {
    return compare(blame("first", () -> Shader.of(first, null)), blame("second", () -> Shader.of(second, null)),
        options);
  }

  /** Compares two modules of lowered DXIL, with their metadata. They must not change meanwhile. */
  public static DiffReport compare(IrModule first, IrModule second, DiffOptions options) {
    return compare(blame("first", () -> Shader.of(first)), blame("second", () -> Shader.of(second)), options);
  }

  /**
   * Passes a unit test if no difference is found, and returns the report, so that the test can ask for coverage too.
   *
   * @throws AssertionError with the difference
   */
  public static DiffReport assertSame(Container expected, Container actual) {
    DiffReport report = compare(expected, actual);
    if (!report.agrees()) {
      throw new AssertionError(report.toString());
    }
    return report;
  }

  private static DiffReport compare(Shader first, Shader second, DiffOptions options) {
    Interfaces.check(first, second);
    Program firstProgram = blame("first", () -> Decoder.decode(first, Decoder.Purpose.COMPARING));
    Program secondProgram = blame("second", () -> Decoder.decode(second, Decoder.Purpose.COMPARING));
    Set<Program.Trait> traits = new HashSet<>(firstProgram.traits());
    traits.addAll(secondProgram.traits());
    Judge judge = new Judge(new Harness(first, firstProgram, first, traits),
        new Harness(second, secondProgram, first, traits));
    return new Search(judge, options).run();
  }

  /** Says which of the shaders an error is about. */
  private static <T> T blame(String which, Supplier<T> work) {
    try {
      return work.get();
    } catch (DiagnosticException e) {
      List<Diagnostic> named = new ArrayList<>();
      for (Diagnostic each : e.diagnostics()) {
        named.add(new Diagnostic(each.severity(), each.file(), each.place(),
            "in the " + which + " shader: " + each.message(), each.notes()));
      }
      throw new DiagnosticException(named);
    }
  }
}
