package dev.dxilkit.diagnostics;

/** How much a diagnostic weighs. Only an error rejects the input. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE
}
