package dev.dxilkit.dxil.metadata.stage;

/** The primitives that a geometry shader emits. The ordinal is the number that DXIL stores. */
public enum PrimitiveTopology {
  UNDEFINED("undefined"),
  POINT_LIST("pointlist"),
  LINE_LIST("linelist"),
  LINE_STRIP("linestrip"),
  TRIANGLE_LIST("trianglelist"),
  TRIANGLE_STRIP("trianglestrip");

  private static final PrimitiveTopology[] ALL = values();

  private final String label;

  PrimitiveTopology(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #UNDEFINED} where there is none. */
  public static PrimitiveTopology of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : UNDEFINED;
  }

  @Override
  public String toString() {
    return label;
  }
}
