package dev.dxilkit.ir.bitcode;

/** The module has something that LLVM 3.7's bitcode cannot hold. The message names it, and the writer adds where. */
final class UnwritableException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnwritableException(String what) {
    super(what);
  }
}
