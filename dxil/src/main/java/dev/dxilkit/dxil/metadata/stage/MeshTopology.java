package dev.dxilkit.dxil.metadata.stage;

/** The primitives that a mesh shader makes. The ordinal is the number that DXIL stores. */
public enum MeshTopology {
  UNDEFINED("undefined"),
  LINE("line"),
  TRIANGLE("triangle");

  private static final MeshTopology[] ALL = values();

  private final String label;

  MeshTopology(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #UNDEFINED} where there is none. */
  public static MeshTopology of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : UNDEFINED;
  }

  @Override
  public String toString() {
    return label;
  }
}
