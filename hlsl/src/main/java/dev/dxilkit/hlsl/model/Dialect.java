package dev.dxilkit.hlsl.model;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.spec.table.Stage;

/**
 * The options that change what a text means.
 *
 * @param year the language's version; {@link #NEXT} for 202x
 * @param rowMajor whether matrices that state no order are stored by rows
 * @param legacy whether Direct3D 9's habits are allowed, such as writing to a uniform variable
 */
public record Dialect(int year, boolean native16Bit, boolean rowMajor, boolean legacy, ShaderModel model) {
  /** The year that {@code __HLSL_VERSION} gives for 202x. */
  public static final int NEXT = 2029;

  /** Whether there are templates, operators, bit-fields and short-circuiting. */
  public boolean isModern() {
    return year >= 2021;
  }

  /** Whether a literal with no suffix takes its type from its use. */
  public boolean hasUntypedLiterals() {
    return year < NEXT;
  }

  /**
   * What checking sees: no stage, and only the shader models that change its rules. Shaders of different profiles can
   * then share their checked headers.
   */
  public Dialect forChecking() {
    int minor = model.atLeast(6, 9) ? 9 : model.atLeast(6, 7) ? 7 : 0;
    return new Dialect(year, native16Bit, rowMajor, legacy, new ShaderModel(Stage.LIBRARY, 6, minor));
  }
}
