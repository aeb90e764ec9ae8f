package dev.dxilkit.llvm.unit;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Triple;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/**
 * What a target triple asks for.
 *
 * @param stage null where the triple names none
 */
public record Target(@Nullable Stage stage, DxilVersion version) {
  /** A triple to show in messages. */
  public static final String EXAMPLE = "dxil-pc-shadermodel6.6-compute";

  private static final String MODEL_PREFIX = "shadermodel6.";

  /** Reads a triple. One with no shader model stands for 6.0. */
  public static Target of(Triple triple) {
    String system = triple.system();
    int minor = 0;
    if (system.startsWith("shadermodel")) {
      minor = system.startsWith(MODEL_PREFIX) ? number(system.substring(MODEL_PREFIX.length())) : -1;
    }
    if (minor < 0) {
      throw new DiagnosticException("the target triple '" + ByteStrings.decode(triple.text())
          + "' names no shader model of the form 6.N, as in '" + EXAMPLE + "'");
    }
    return new Target(Stage.named(triple.environment()), DxilVersion.ofShaderModel(6, minor));
  }

  private static int number(String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  /** Whether the shader model is 6.{@code minor} or later. */
  public boolean hasModel(int minor) {
    return version.minor() >= minor;
  }

  /** Whether the module is a library. */
  public boolean isLibrary() {
    return stage == Stage.LIBRARY;
  }
}
