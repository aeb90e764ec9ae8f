package dev.dxilkit.dxil.validation;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.validation.Report;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;

/** A target for Jazzer: any file gets findings or a refusal. {@link DamagedInputTest} replays what it has found. */
public final class ValidatorFuzzer {
  private ValidatorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] file) {
    Report report;
    try {
      report = new Validator().validateFile("input", file);
    } catch (DiagnosticException refusal) {
      return;
    }
    for (Finding finding : report.findings()) {
      if (finding.toDiagnostic(report.text()).message().isBlank()) {
        throw new AssertionError(finding);
      }
    }
  }
}
