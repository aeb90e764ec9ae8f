package dev.dxilkit.dxil.metadata.stage;

/** How the tessellator divides an edge. The ordinal is the number that DXIL stores. */
public enum TessellatorPartitioning {
  UNDEFINED("undefined"),
  INTEGER("integer"),
  POW2("pow2"),
  FRACTIONAL_ODD("fractional_odd"),
  FRACTIONAL_EVEN("fractional_even");

  private static final TessellatorPartitioning[] ALL = values();

  private final String label;

  TessellatorPartitioning(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #UNDEFINED} where there is none. */
  public static TessellatorPartitioning of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : UNDEFINED;
  }

  @Override
  public String toString() {
    return label;
  }
}
