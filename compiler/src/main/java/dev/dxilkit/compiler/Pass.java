package dev.dxilkit.compiler;

import java.util.Optional;

/** The passes that can run by themselves, under LLVM's names. */
public enum Pass {
  /** Rewrites the intrinsics that DXIL has no op for in terms of those that it has. */
  INTRINSIC_EXPANSION("dxil-intrinsic-expansion"),
  /** Splits operations on vectors into one for each lane. */
  SCALARIZER("scalarizer"),
  /** The same, and loads and stores too. */
  SCALARIZER_WITH_MEMORY("scalarizer<load-store>"),
  /** Replaces intrinsics by calls of ops. */
  OP_LOWERING("dxil-op-lower"),
  /** Reports the shader flags of the module and of each function, and changes nothing. */
  PRINT_SHADER_FLAGS("print-dx-shader-flags");

  private final String spelling;

  Pass(String spelling) {
    this.spelling = spelling;
  }

  /** The pass that LLVM's {@code opt} calls so. */
  public static Optional<Pass> named(String name) {
    for (Pass pass : values()) {
      if (pass.spelling.equals(name)) {
        return Optional.of(pass);
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return spelling;
  }
}
