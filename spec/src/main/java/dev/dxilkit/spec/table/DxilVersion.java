package dev.dxilkit.spec.table;

import org.jspecify.annotations.Nullable;

/** A version of DXIL. DXIL 1.N goes with shader model 6.N. */
public record DxilVersion(int major, int minor) implements Comparable<DxilVersion> {
  /** DXIL 1.0, of shader model 6.0. */
  public static final DxilVersion FIRST = new DxilVersion(1, 0);

  private static final int SHADER_MODEL_OFFSET = 5;

  /** The version that goes with a shader model. */
  public static DxilVersion ofShaderModel(int major, int minor) {
    return new DxilVersion(major - SHADER_MODEL_OFFSET, minor);
  }

  /** The version of a shader model written as {@code 6.6} or {@code 6_6}, or null for any other text. */
  public static @Nullable DxilVersion parseShaderModel(String text) {
    if (!text.matches("6[._][0-9]{1,3}")) {
      return null;
    }
    return ofShaderModel(6, Integer.parseInt(text.substring(2)));
  }

  /** The shader model, such as {@code 6.6}. */
  public String shaderModel() {
    return (major + SHADER_MODEL_OFFSET) + "." + minor;
  }

  /** Whether this is {@code other} or a later version. */
  public boolean atLeast(DxilVersion other) {
    return compareTo(other) >= 0;
  }

  @Override
  public int compareTo(DxilVersion other) {
    return major != other.major ? Integer.compare(major, other.major) : Integer.compare(minor, other.minor);
  }

  @Override
  public String toString() {
    return major + "." + minor;
  }
}
