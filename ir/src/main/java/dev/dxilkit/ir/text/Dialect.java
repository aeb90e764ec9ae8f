package dev.dxilkit.ir.text;

/** A version of LLVM's text syntax. */
public enum Dialect {
  /** LLVM 21 and 22. Pointers are opaque, even if written {@code i8*}, and debug information is dropped. */
  MODERN,
  /** LLVM 3.7, as in DXC's listings. Pointers are typed, and debug information is kept. */
  LLVM_3_7
}
