package dev.dxilkit.dxil.metadata.signature;

/** How the rasterizer spreads a value over a primitive. The ordinal is the number that DXIL stores. */
public enum InterpolationMode {
  UNDEFINED("undefined"),
  CONSTANT("nointerpolation"),
  LINEAR("linear"),
  LINEAR_CENTROID("centroid"),
  LINEAR_NOPERSPECTIVE("noperspective"),
  LINEAR_NOPERSPECTIVE_CENTROID("noperspective centroid"),
  LINEAR_SAMPLE("sample"),
  LINEAR_NOPERSPECTIVE_SAMPLE("noperspective sample"),
  INVALID("invalid");

  private static final InterpolationMode[] ALL = values();

  private final String label;

  InterpolationMode(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static InterpolationMode of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  /** Whether the value makes a pixel shader run once for each sample. */
  public boolean isPerSample() {
    return this == LINEAR_SAMPLE || this == LINEAR_NOPERSPECTIVE_SAMPLE;
  }

  @Override
  public String toString() {
    return label;
  }
}
