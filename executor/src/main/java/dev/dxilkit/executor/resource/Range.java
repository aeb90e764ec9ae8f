package dev.dxilkit.executor.resource;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import org.jspecify.annotations.Nullable;

/**
 * What a shader knows of a handle, apart from its index.
 *
 * @param registers the registers that the index selects among, or null if it selects an entry of a heap
 * @param samplerHeap which of the two heaps that is
 * @param kind the shape, which is {@link ResourceKind#INVALID} for a handle with no annotation
 * @param writable whether it is a UAV
 * @param ordered whether it is a rasterizer-ordered one
 * @param stride the size of a structured buffer's elements
 * @param channels the scalars in a typed element, or 0 if that is not known
 * @param name the variable in the source, or empty
 */
public record Range(@Nullable Binding registers, boolean samplerHeap, ResourceKind kind, boolean writable,
    boolean ordered, int stride,
    int channels, String name) {
  /** Names a register or heap entry as HLSL does. */
  public String slot(int index) {
    if (registers == null) {
      return (samplerHeap ? "Sampler" : "Resource") + "DescriptorHeap[" + Integer.toUnsignedString(index) + "]";
    }
    return "register(" + new Binding(registers.resourceClass(), registers.space(), index, 1) + ")";
  }

  /** The same, after the variable's name if that is known. */
  public String describe(int index) {
    return name.isEmpty() ? slot(index) : "'" + name + "' at " + slot(index);
  }

  /** Tells whether the shader declares this index. */
  public boolean contains(int index) {
    return registers == null || (Integer.compareUnsigned(index, registers.lowerBound()) >= 0
        && Integer.compareUnsigned(index, registers.upperBound()) <= 0);
  }

  /** Returns how many coordinates name a texel, with the layer of an array. A cube takes a direction. */
  public int coordinates() {
    return dimensions() + switch (kind) {
      case TEXTURE_1D_ARRAY, TEXTURE_2D_ARRAY, TEXTURE_2D_MS_ARRAY, TEXTURE_CUBE_ARRAY -> 1;
      default -> 0;
    };
  }

  /** Returns how many of those coordinates have gradients. */
  public int dimensions() {
    return switch (kind) {
      case TEXTURE_2D, TEXTURE_2D_MS, TEXTURE_2D_ARRAY, TEXTURE_2D_MS_ARRAY -> 2;
      case TEXTURE_3D, TEXTURE_CUBE, TEXTURE_CUBE_ARRAY, INVALID -> 3;
      default -> 1;
    };
  }
}
