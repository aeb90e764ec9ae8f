package dev.dxilkit.hlsl.model;

import dev.dxilkit.dxil.metadata.ShaderModel;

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
}
