package dev.dxilkit.dxil.metadata.resource;

/** The shape of a resource. The ordinal is the number that DXIL stores. */
public enum ResourceKind {
  INVALID("Invalid"),
  TEXTURE_1D("Texture1D"),
  TEXTURE_2D("Texture2D"),
  TEXTURE_2D_MS("Texture2DMS"),
  TEXTURE_3D("Texture3D"),
  TEXTURE_CUBE("TextureCube"),
  TEXTURE_1D_ARRAY("Texture1DArray"),
  TEXTURE_2D_ARRAY("Texture2DArray"),
  TEXTURE_2D_MS_ARRAY("Texture2DMSArray"),
  TEXTURE_CUBE_ARRAY("TextureCubeArray"),
  TYPED_BUFFER("TypedBuffer"),
  RAW_BUFFER("RawBuffer"),
  STRUCTURED_BUFFER("StructuredBuffer"),
  CBUFFER("CBuffer"),
  SAMPLER("Sampler"),
  TBUFFER("TBuffer"),
  ACCELERATION_STRUCTURE("RTAccelerationStructure"),
  FEEDBACK_TEXTURE_2D("FeedbackTexture2D"),
  FEEDBACK_TEXTURE_2D_ARRAY("FeedbackTexture2DArray");

  private static final ResourceKind[] ALL = values();

  private final String label;

  ResourceKind(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static ResourceKind of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  /** Whether this is a texture, feedback textures aside. */
  public boolean isTexture() {
    return compareTo(TEXTURE_1D) >= 0 && compareTo(TEXTURE_CUBE_ARRAY) <= 0;
  }

  /** Whether the elements have a component type: a texture or a typed buffer. */
  public boolean isTyped() {
    return this == TYPED_BUFFER || isTexture();
  }

  /** Whether this is a buffer of bytes or of structs. */
  public boolean isRawOrStructured() {
    return this == RAW_BUFFER || this == STRUCTURED_BUFFER;
  }

  /** Whether each texel holds several samples. */
  public boolean isMultisampled() {
    return this == TEXTURE_2D_MS || this == TEXTURE_2D_MS_ARRAY;
  }

  /** Whether this is a sampler feedback map. */
  public boolean isFeedback() {
    return this == FEEDBACK_TEXTURE_2D || this == FEEDBACK_TEXTURE_2D_ARRAY;
  }

  @Override
  public String toString() {
    return label;
  }
}
