package dev.dxilkit.executor.pipeline;

/**
 * The size of a 2D texture. Its levels lie one after the other, largest first, each row by row.
 *
 * @param width texels in a row of the largest level
 * @param height rows in the largest level
 * @param mipLevels the number of levels
 */
public record Extent(int width, int height, int mipLevels) {
  private static final int MAX_SIDE = 16384;
  private static final int MAX_LEVELS = 15;

  /** Checks that Direct3D could create the texture. */
  public Extent {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IllegalArgumentException("a texture's width and height are from 1 to " + MAX_SIDE);
    }
    if (mipLevels < 1 || mipLevels > MAX_LEVELS) {
      throw new IllegalArgumentException("a texture has from 1 to " + MAX_LEVELS + " mip levels");
    }
  }

  /** Returns the width of a level. */
  public int width(int level) {
    return Math.max(1, width >> level);
  }

  /** Returns the height of a level. */
  public int height(int level) {
    return Math.max(1, height >> level);
  }

  /** Returns the number of texels in the levels before the given one. */
  public int texelsBefore(int level) {
    int texels = 0;
    for (int i = 0; i < level; i++) {
      texels += width(i) * height(i);
    }
    return texels;
  }
}
