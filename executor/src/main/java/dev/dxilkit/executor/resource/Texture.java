package dev.dxilkit.executor.resource;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Extent;
import java.util.Arrays;

/** The texels of a texture of any kind, by their coordinates. */
final class Texture {
  private final ResourceKind shape;
  private final Extent extent;
  private final Texels texels;
  private final int levels;
  /** The texels before each level of a layer, and last those of a whole layer. */
  private final int[] starts;

  Texture(BindingKind kind, Extent extent, Texels texels) {
    this.extent = extent;
    this.texels = texels;
    shape = kind.shape();
    levels = kind.isWritable() ? 1 : extent.mipLevels();
    starts = new int[extent.mipLevels() + 1];
    Arrays.setAll(starts, extent::texelsBefore);
  }

  ResourceKind shape() {
    return shape;
  }

  Extent extent() {
    return extent;
  }

  Texels texels() {
    return texels;
  }

  /** Returns the index of the texel that an op's coordinates name, or {@link Texels#OUTSIDE}. */
  long index(int x, int y, int z, int level) {
    return switch (shape) {
      case TEXTURE_1D -> index(x, 0, 0, 0, level);
      case TEXTURE_1D_ARRAY -> index(x, 0, 0, y, level);
      case TEXTURE_2D -> index(x, y, 0, 0, level);
      case TEXTURE_3D -> index(x, y, z, 0, level);
      default -> index(x, y, 0, z, level);
    };
  }

  long index(int x, int y, int z, int layer, int level) {
    if ((x | y | z | layer | level) < 0 || level >= levels || x >= extent.width(level) || y >= extent.height(level)
        || z >= extent.depth(level) || layer >= extent.layers()) {
      return Texels.OUTSIDE;
    }
    return (long) layer * starts[starts.length - 1] + starts[level]
        + ((long) z * extent.height(level) + y) * extent.width(level) + x;
  }

  int dimension(int level, int field) {
    if (field == 3) {
      return levels;
    }
    if (level < 0 || level >= levels) {
      return 0;
    }
    if (field == 0) {
      return extent.width(level);
    }
    if (field == 1) {
      return shape == ResourceKind.TEXTURE_1D_ARRAY ? extent.layers() : extent.height(level);
    }
    return switch (shape) {
      case TEXTURE_3D -> extent.depth(level);
      case TEXTURE_2D_ARRAY -> extent.layers();
      case TEXTURE_CUBE_ARRAY -> extent.layers() / CubeFace.COUNT;
      default -> 0;
    };
  }
}
