package dev.dxilkit.hlsl.parse;

/** Abandons a declaration or a statement whose error has been reported. */
final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  SyntaxError() {
    super(null, null, false, false);
  }
}
