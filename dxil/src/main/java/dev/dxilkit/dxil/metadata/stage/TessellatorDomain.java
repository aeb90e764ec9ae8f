package dev.dxilkit.dxil.metadata.stage;

/** The shape of a patch. The ordinal is the number that DXIL stores. */
public enum TessellatorDomain {
  UNDEFINED("undefined"),
  ISOLINE("isoline"),
  TRI("tri"),
  QUAD("quad");

  private static final TessellatorDomain[] ALL = values();

  private final String label;

  TessellatorDomain(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #UNDEFINED} where there is none. */
  public static TessellatorDomain of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : UNDEFINED;
  }

  @Override
  public String toString() {
    return label;
  }
}
