package dev.dxilkit.dxil.metadata.stage;

/** A size in three dimensions: the threads of a group, or the groups of a dispatch. The numbers are unsigned. */
public record Extent(int x, int y, int z) {
  /** What stands where the metadata gives no size. */
  public static final Extent NONE = new Extent(0, 0, 0);

  /** Whether all three are 0. */
  public boolean isNone() {
    return (x | y | z) == 0;
  }

  @Override
  public String toString() {
    return Integer.toUnsignedString(x) + ", " + Integer.toUnsignedString(y) + ", " + Integer.toUnsignedString(z);
  }
}
