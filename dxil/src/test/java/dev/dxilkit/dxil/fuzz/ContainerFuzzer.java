package dev.dxilkit.dxil.fuzz;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.dxil.reflect.PartsReport;
import dev.dxilkit.dxil.reflect.Reflection;
import java.util.function.Supplier;

/** A Jazzer target: whatever the bytes, {@code dis} and {@code reflect} give a result or a diagnostic. */
public final class ContainerFuzzer {
  private ContainerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] file) {
    allowRefusal(() -> Disassembly.of(file).toBytes());
    allowRefusal(() -> {
      PartsReport report = PartsReport.of(Container.read(file));
      return report.toText() + report.toJson();
    });
    allowRefusal(() -> {
      Reflection reflection = Reflection.of(Container.read(file));
      return reflection.toText() + reflection.toJson();
    });
  }

  static Object allowRefusal(Supplier<Object> job) {
    try {
      return job.get();
    } catch (DiagnosticException refusal) {
      return refusal.diagnostics();
    }
  }
}
