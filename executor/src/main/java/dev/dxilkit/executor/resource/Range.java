package dev.dxilkit.executor.resource;

import dev.dxilkit.dxil.metadata.resource.Binding;
import org.jspecify.annotations.Nullable;

/**
 * What a shader knows of a handle, apart from its index.
 *
 * @param registers the registers that the index selects among, or null if it selects an entry of a heap
 * @param samplerHeap which of the two heaps that is
 * @param stride the size of a structured buffer's elements, or {@link #RAW}, {@link #TYPED} or {@link #AS_BOUND}
 */
public record Range(@Nullable Binding registers, boolean samplerHeap, int stride) {
  /** The stride of a buffer that is addressed in bytes. */
  public static final int RAW = 0;
  /** The stride of a resource whose elements have a format. */
  public static final int TYPED = -1;
  /** The stride of a handle with no annotation, which is used as the pipeline binds it. */
  public static final int AS_BOUND = -2;

  /** Names a register or heap entry as HLSL does. */
  public String describe(int index) {
    if (registers == null) {
      return (samplerHeap ? "Sampler" : "Resource") + "DescriptorHeap[" + Integer.toUnsignedString(index) + "]";
    }
    return "register(" + new Binding(registers.resourceClass(), registers.space(), index, 1) + ")";
  }

  /** Tells whether the shader declares this index. */
  public boolean contains(int index) {
    return registers == null || (Integer.compareUnsigned(index, registers.lowerBound()) >= 0
        && Integer.compareUnsigned(index, registers.upperBound()) <= 0);
  }
}
