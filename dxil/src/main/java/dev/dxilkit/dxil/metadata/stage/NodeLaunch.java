package dev.dxilkit.dxil.metadata.stage;

/** How a work-graph node's threads map to its input records. The ordinal is the number that DXIL stores. */
public enum NodeLaunch {
  INVALID("invalid"),
  BROADCASTING("broadcasting"),
  COALESCING("coalescing"),
  THREAD("thread");

  private static final NodeLaunch[] ALL = values();

  private final String label;

  NodeLaunch(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static NodeLaunch of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  @Override
  public String toString() {
    return label;
  }
}
