package dev.dxilkit.executor.pipeline;

/**
 * A resource where a shader can find it. The members of an array take consecutive slots.
 *
 * @param kind the type that it is bound as
 * @param resource the data
 * @param slot the first register or heap entry
 * @param hasCounter whether each member has a counter, which starts at zero
 * @param mappedBytes how much of a reserved buffer has memory behind it
 */
public record Binding(BindingKind kind, Resource resource, Slot slot, boolean hasCounter, int mappedBytes) {
  /** Checks that the resource suits the kind. */
  public Binding {
    boolean suits = switch (kind) {
      case SAMPLER -> resource instanceof Sampler;
      case ACCELERATION_STRUCTURE -> resource instanceof AccelerationStructure;
      default -> resource instanceof Buffer;
    };
    if (!suits) {
      throw new IllegalArgumentException("'" + resource.name() + "' cannot be bound as a " + kind);
    }
    if (kind.isTexture()) {
      Extent extent = ((Buffer) resource).extent();
      if (extent == null) {
        throw new IllegalArgumentException("the texture '" + resource.name() + "' needs a size (OutputProps)");
      }
      if (!extent.suits(kind.shape())) {
        throw new IllegalArgumentException("'" + resource.name() + "' cannot be a " + kind + " of " + extent.width()
            + "x" + extent.height() + "x" + extent.depth() + " texels in " + extent.layers() + " layers");
      }
    }
    if (slot instanceof RootParameter && resource.arraySize() != 1) {
      throw new IllegalArgumentException("a root parameter cannot be an array, as '" + resource.name() + "' is");
    }
  }

  /** Binds the whole of a resource, with no counter. */
  public Binding(BindingKind kind, Resource resource, Slot slot) {
    this(kind, resource, slot, false, Buffer.MAX_BYTES);
  }

  /** Returns this binding with a counter. */
  public Binding withCounter() {
    return new Binding(kind, resource, slot, true, mappedBytes);
  }

  /** Where a resource is bound. */
  public sealed interface Slot {}

  /** A register of the kind's letter. Both numbers are unsigned. */
  public record Register(int index, int space) implements Slot {}

  /** An entry of {@code ResourceDescriptorHeap} or, for a sampler, of {@code SamplerDescriptorHeap}. */
  public record HeapEntry(int index) implements Slot {}

  /** The register that this root constant or root descriptor of the shader's root signature names. */
  public record RootParameter(int index) implements Slot {}
}
