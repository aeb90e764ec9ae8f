package dev.dxilkit.ir;

/** A target triple, such as {@code dxilv1.6-unknown-shadermodel6.6-compute}. A part that is missing is empty. */
public record Triple(String text) {
  public String architecture() {
    return part(0);
  }

  /** The operating system with its version, such as {@code shadermodel6.6}. */
  public String system() {
    return part(2);
  }

  /** The environment, which for DXIL is the shader stage. */
  public String environment() {
    return part(3);
  }

  private String part(int index) {
    String[] parts = text.split("-", -1);
    return index < parts.length ? parts[index] : "";
  }

  @Override
  public String toString() {
    return text;
  }
}
