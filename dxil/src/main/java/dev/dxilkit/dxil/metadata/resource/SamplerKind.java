package dev.dxilkit.dxil.metadata.resource;

/** What a sampler does. The ordinal is the number that DXIL stores. */
public enum SamplerKind {
  DEFAULT("default"),
  COMPARISON("comparison"),
  MONO("mono"),
  INVALID("invalid");

  private static final SamplerKind[] ALL = values();

  private final String label;

  SamplerKind(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static SamplerKind of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  @Override
  public String toString() {
    return label;
  }
}
