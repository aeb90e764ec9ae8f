package dev.dxilkit.executor.pipeline;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;

/**
 * The size of a texture. Its layers lie one after the other, each with its levels, largest first. A level goes slice
 * by slice, and row by row.
 *
 * @param width texels in a row of the largest level
 * @param height rows in the largest level
 * @param depth slices in the largest level of a 3D texture
 * @param layers the members of an array; a cube has six, for +x, -x, +y, -y, +z and -z
 * @param mipLevels the number of levels
 */
public record Extent(int width, int height, int depth, int layers, int mipLevels) {
  private static final int MAX_SIDE = 16384;
  private static final int MAX_LAYERS = 2048;
  private static final int MAX_LEVELS = 15;

  /** Checks that Direct3D could create the texture. */
  public Extent {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IllegalArgumentException("a texture's width and height are from 1 to " + MAX_SIDE);
    }
    if (depth < 1 || layers < 1 || depth > MAX_LAYERS || layers > MAX_LAYERS) {
      throw new IllegalArgumentException("a texture's depth and number of layers are from 1 to " + MAX_LAYERS);
    }
    if (mipLevels < 1 || mipLevels > MAX_LEVELS) {
      throw new IllegalArgumentException("a texture has from 1 to " + MAX_LEVELS + " mip levels");
    }
    if ((long) width * height * depth > Buffer.MAX_BYTES) {
      throw new IllegalArgumentException("a texture holds at most " + Buffer.MAX_BYTES + " bytes");
    }
  }

  /** The size of a 2D texture. */
  public Extent(int width, int height, int mipLevels) {
    this(width, height, 1, 1, mipLevels);
  }

  /** Returns the width of a level. */
  public int width(int level) {
    return Math.max(1, width >> level);
  }

  /** Returns the height of a level. */
  public int height(int level) {
    return Math.max(1, height >> level);
  }

  /** Returns the depth of a level. */
  public int depth(int level) {
    return Math.max(1, depth >> level);
  }

  /** Returns the number of texels in one layer's levels before the given one. */
  public int texelsBefore(int level) {
    int texels = 0;
    for (int i = 0; i < level; i++) {
      texels += width(i) * height(i) * depth(i);
    }
    return texels;
  }

  /** Tells whether a texture of this shape can have this size. */
  boolean suits(ResourceKind shape) {
    return switch (shape) {
      case TEXTURE_1D -> height == 1 && depth == 1 && layers == 1;
      case TEXTURE_1D_ARRAY -> height == 1 && depth == 1;
      case TEXTURE_2D -> depth == 1 && layers == 1;
      case TEXTURE_3D -> layers == 1;
      case TEXTURE_CUBE -> width == height && depth == 1 && layers == 6;
      case TEXTURE_CUBE_ARRAY -> width == height && depth == 1 && layers % 6 == 0;
      default -> depth == 1;
    };
  }
}
