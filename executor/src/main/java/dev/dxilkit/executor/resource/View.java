package dev.dxilkit.executor.resource;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Sampler;
import java.nio.IntBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pipeline's buffer or texture in one run. A read outside it gives zero, and a write there is dropped. */
public final class View implements Storage {
  /** The stride of a resource whose elements have a format. */
  private static final int TYPED = -1;

  private final Binding binding;
  private final Buffer buffer;
  private final Bytes bytes;
  private final Texels texels;
  private final @Nullable Texture texture;
  /** One word, which outlasts the view. */
  private final int[] counter;

  View(Binding binding, Buffer buffer, IntBuffer words, int[] counter) {
    this.counter = counter;
    this.binding = binding;
    this.buffer = buffer;
    bytes = new Bytes(words, Math.min(buffer.size(), binding.mappedBytes()));
    texels = new Texels(bytes, buffer);
    Extent extent = buffer.extent();
    texture = extent != null && binding.kind().isTexture() ? new Texture(binding.kind(), extent, texels) : null;
  }

  @Override
  public String description() {
    return Descriptors.describe(binding);
  }

  /** Returns the memory itself. */
  public Bytes bytes() {
    return bytes;
  }

  /** Tells whether this is the kind of view that a shader's declaration needs. */
  boolean suits(ResourceKind declared) {
    return switch (declared) {
      case INVALID -> true;
      // A pipeline has no kind for a texture buffer.
      case TBUFFER -> texture == null;
      default -> declared == binding.kind().shape();
    };
  }

  private int stride(Range range) {
    return switch (binding.kind().shape()) {
      case STRUCTURED_BUFFER -> range.stride() > 0 ? range.stride() : buffer.elementSize();
      case RAW_BUFFER, CBUFFER -> 0;
      default -> TYPED;
    };
  }

  /**
   * Returns the bytes for each step of x if some lanes' components are plain words that need no further check, and
   * else 0. The offsets count only in a structured buffer, where they must be the same for all.
   */
  public int wordScale(Range range, Component component, int[] x, int offset, int from, int to) {
    int stride = stride(range);
    if (component.type().bits() != Integer.SIZE || texture != null || isRootDescriptor()) {
      return 0;
    }
    if (component.inRow()) {
      return Component.ROW_BYTES;
    }
    if (stride == TYPED) {
      return offset == 0 && texels.isPlainWord(component.index()) ? buffer.texelSize() : 0;
    }
    if (stride > 0) {
      return ((stride | offset) & 3) == 0 && offset >= 0 && offset / 4 + component.index() < stride / 4 ? stride : 0;
    }
    int lowBits = 0;
    for (int lane = from; lane < to; lane++) {
      lowBits |= x[lane];
    }
    return offset == 0 && (lowBits & 3) == 0 ? 1 : 0;
  }

  private boolean isRootDescriptor() {
    return binding.slot() instanceof Binding.RootParameter;
  }

  @Override
  public long load(Location at, Component component) {
    Scalar type = component.type();
    return isTyped(component)
        ? texels.load(element(at), component.index(), type)
        : bytes.read(address(at, component), type.bytes()) & type.mask();
  }

  @Override
  public void store(Location at, Component component, long bits) {
    checkWritable();
    if (isTyped(component)) {
      texels.store(element(at), component.index(), component.type(), bits);
    } else {
      bytes.write(address(at, component), component.type().bytes(), bits);
    }
  }

  @Override
  public long update(Location at, Component component, Operation operation, long value, long comparand) {
    checkWritable();
    long address = isTyped(component) ? element(at) * buffer.texelSize() : address(at, component);
    long old = bytes.read(address, component.type().bytes());
    bytes.write(address, component.type().bytes(), operation.apply(component.type(), old, value, comparand, 0));
    return old;
  }

  /** Tells whether a shader may write here. */
  public boolean isWritable() {
    return binding.kind().isWritable();
  }

  private void checkWritable() {
    if (!isWritable()) {
      throw new Misuse("is read-only");
    }
  }

  private boolean isTyped(Component component) {
    return !component.inRow() && isTyped();
  }

  /** Tells whether its elements have a format. */
  public boolean isTyped() {
    return binding.kind().shape().isTyped();
  }

  /** Returns the size of the places that threads can race for: channels, or else units of the given size. */
  public int unitBytes(int untyped) {
    return isTyped() ? texels.channelBytes() : untyped;
  }

  /** Returns the number of those places. */
  public long units(int untyped) {
    return buffer.size() / unitBytes(untyped);
  }

  /** Returns the first of those places that an access touches, or -1 if there is none. */
  public long unit(Location at, Component component, int untyped) {
    if (!isTyped()) {
      long address = component.address(at, stride(at.range()));
      return address + component.type().bytes() <= bytes.size() ? address >> (untyped >> 1) : -1;
    }
    long element = element(at);
    boolean inside = component.index() < texels.channels() && (element + 1) * buffer.texelSize() <= bytes.size();
    return inside ? element * (buffer.texelSize() / texels.channelBytes()) + component.index() : -1;
  }

  /** Names the place of an access. */
  public String describe(Location at, Component component) {
    if (texture != null) {
      List<Integer> coordinates = List.of(at.x(), at.y(), at.z());
      return "texel " + coordinates.subList(0, Math.min(coordinates.size(), at.range().coordinates()));
    }
    return stride(at.range()) == 0 ? "byte " + component.address(at, 0) : "element " + Integer.toUnsignedString(at.x());
  }

  private long element(Location at) {
    return texture == null ? Integer.toUnsignedLong(at.x()) : texture.index(at.x(), at.y(), at.z(), at.level());
  }

  private long address(Location at, Component component) {
    int stride = Math.max(0, stride(at.range()));
    int size = component.type().bytes();
    long address = component.address(at, stride);
    long offset = Integer.toUnsignedLong(at.y()) + (long) component.index() * size;
    if (stride > 0 && offset + size > stride) {
      throw new Misuse("has elements of " + stride + " bytes, and the access is at offset " + offset + " of one");
    }
    if ((address & (size - 1) & 3) != 0) {
      throw new Misuse("is accessed at byte " + address + ", which is misaligned for " + size + " bytes");
    }
    if (isRootDescriptor() && address + size > buffer.size()) {
      throw new Misuse("ends before byte " + (address + size - 1) + ", and no root parameter checks its bounds");
    }
    return address;
  }

  @Override
  public int count(int lane, boolean up) {
    if (!binding.hasCounter()) {
      throw new Misuse("has no counter (HasCounter)");
    }
    return up ? counter[0]++ : --counter[0];
  }

  @Override
  public int dimension(Location at, Component field) {
    if (texture != null) {
      return texture.dimension(at.level(), field.index());
    }
    int stride = stride(at.range());
    return field.index() > 0 ? 0 : buffer.size() / (stride == TYPED ? buffer.texelSize() : Math.max(1, stride));
  }

  @Override
  public boolean isMapped(Location at, Component last) {
    long end = isTyped(last)
        ? (element(at) + 1) * buffer.texelSize()
        : last.address(at, stride(at.range())) + last.type().bytes();
    return end <= bytes.size() || bytes.size() == buffer.size();
  }

  @Override
  public long samplePosition(Location at, Component axis) {
    throw new Misuse("is not multisampled");
  }

  @Override
  public void sample(Lookup lookup, Range range, Sampler sampler) {
    if (texture == null) {
      throw new Misuse("is no texture");
    }
    new Sampling(texture, sampler, lookup).run();
  }

  @Override
  public void recordFeedback(int lane, long sampled) {
    throw new Misuse("is no feedback map");
  }
}
