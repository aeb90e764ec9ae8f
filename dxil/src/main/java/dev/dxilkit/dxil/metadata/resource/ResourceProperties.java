package dev.dxilkit.dxil.metadata.resource;

/**
 * The two words of {@code %dx.types.ResourceProperties}, with which {@code annotateHandle} says what a handle is for.
 * The second word means something different for each kind, and its accessors give 0 for the other kinds.
 */
public record ResourceProperties(int word0, int word1) {
  private static final int UAV = 1 << 12;
  private static final int RASTERIZER_ORDERED = 1 << 13;
  private static final int GLOBALLY_COHERENT = 1 << 14;
  private static final int COUNTER_OR_COMPARISON = 1 << 15;
  private static final int REORDER_COHERENT = 1 << 16;

  /** A read-only texture or typed buffer. The sample count is 0 unless the source states one. */
  public static ResourceProperties typed(ResourceKind kind, ComponentType type, int componentCount, int sampleCount) {
    return new ResourceProperties(kind.ordinal(),
        type.ordinal() | (componentCount & 0xff) << 8 | (sampleCount & 0xff) << 16);
  }

  /** A read-only byte-address buffer. */
  public static ResourceProperties raw() {
    return new ResourceProperties(ResourceKind.RAW_BUFFER.ordinal(), 0);
  }

  /** A read-only structured buffer whose start is aligned to {@code 1 << alignmentLog2} bytes. */
  public static ResourceProperties structured(int stride, int alignmentLog2) {
    return new ResourceProperties(ResourceKind.STRUCTURED_BUFFER.ordinal() | (alignmentLog2 & 0xf) << 8, stride);
  }

  /** A constant buffer. */
  public static ResourceProperties constantBuffer(int sizeInBytes) {
    return new ResourceProperties(ResourceKind.CBUFFER.ordinal(), sizeInBytes);
  }

  /** A {@code tbuffer}: laid out and read as a constant buffer, but bound as an SRV. */
  public static ResourceProperties textureBuffer(int sizeInBytes) {
    return new ResourceProperties(ResourceKind.TBUFFER.ordinal(), sizeInBytes);
  }

  /** A sampler. */
  public static ResourceProperties sampler(boolean comparison) {
    return new ResourceProperties(ResourceKind.SAMPLER.ordinal() | (comparison ? COUNTER_OR_COMPARISON : 0), 0);
  }

  /** The same shape as a UAV. */
  public ResourceProperties asUav(UavOptions options) {
    int bits = UAV
        | (options.rasterizerOrdered() ? RASTERIZER_ORDERED : 0)
        | (options.globallyCoherent() ? GLOBALLY_COHERENT : 0)
        | (options.hasCounter() ? COUNTER_OR_COMPARISON : 0)
        | (options.reorderCoherent() ? REORDER_COHERENT : 0);
    return new ResourceProperties(word0 | bits, word1);
  }

  /** The shape. */
  public ResourceKind kind() {
    return ResourceKind.of(word0 & 0xff);
  }

  /** The registers that such a resource is bound to. */
  public ResourceClass resourceClass() {
    return switch (kind()) {
      case CBUFFER -> ResourceClass.CBV;
      case SAMPLER -> ResourceClass.SAMPLER;
      default -> isUav() ? ResourceClass.UAV : ResourceClass.SRV;
    };
  }

  /** Whether the shader may write to it. */
  public boolean isUav() {
    return (word0 & UAV) != 0;
  }

  /** The options of a UAV. The words do not record 64-bit atomics. */
  public UavOptions uavOptions() {
    if (!isUav()) {
      return UavOptions.NONE;
    }
    return new UavOptions((word0 & GLOBALLY_COHERENT) != 0, (word0 & REORDER_COHERENT) != 0,
        (word0 & COUNTER_OR_COMPARISON) != 0, (word0 & RASTERIZER_ORDERED) != 0, false);
  }

  /** Whether this is a sampler that compares. */
  public boolean isComparisonSampler() {
    return kind() == ResourceKind.SAMPLER && (word0 & COUNTER_OR_COMPARISON) != 0;
  }

  /** The scalar type of a texture or typed buffer. */
  public ComponentType componentType() {
    return ComponentType.of(typedByte(0));
  }

  /** How many scalars an element of a texture or typed buffer has. */
  public int componentCount() {
    return typedByte(1);
  }

  /** The samples in a texel, where the source states them. */
  public int sampleCount() {
    return typedByte(2);
  }

  /** The bytes from one element of a structured buffer to the next. */
  public int stride() {
    return kind() == ResourceKind.STRUCTURED_BUFFER ? word1 : 0;
  }

  /** The size of a constant buffer. */
  public int sizeInBytes() {
    return kind() == ResourceKind.CBUFFER || kind() == ResourceKind.TBUFFER ? word1 : 0;
  }

  /** What a feedback map records: 0 the least mip level, 1 the regions used. */
  public int feedbackKind() {
    return kind().isFeedback() ? word1 : 0;
  }

  private int typedByte(int index) {
    return kind().isTyped() ? (word1 >>> (8 * index)) & 0xff : 0;
  }
}
