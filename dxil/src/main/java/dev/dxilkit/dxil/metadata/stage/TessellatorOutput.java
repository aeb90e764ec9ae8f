package dev.dxilkit.dxil.metadata.stage;

/** The primitives that the tessellator makes. The ordinal is the number that DXIL stores. */
public enum TessellatorOutput {
  UNDEFINED("undefined"),
  POINT("point"),
  LINE("line"),
  TRIANGLE_CW("triangle_cw"),
  TRIANGLE_CCW("triangle_ccw");

  private static final TessellatorOutput[] ALL = values();

  private final String label;

  TessellatorOutput(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #UNDEFINED} where there is none. */
  public static TessellatorOutput of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : UNDEFINED;
  }

  @Override
  public String toString() {
    return label;
  }
}
