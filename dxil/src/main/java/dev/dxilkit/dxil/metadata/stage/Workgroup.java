package dev.dxilkit.dxil.metadata.stage;

/**
 * The thread group of a compute, mesh, amplification or node shader.
 *
 * @param groupSharedLimit the most bytes of group-shared memory that the shader allows itself, or {@link #NO_LIMIT}
 */
public record Workgroup(Extent threads, WaveSize waveSize, int groupSharedLimit) {
  /** The limit of a shader that states none. */
  public static final int NO_LIMIT = -1;

  /** What the stages without groups have. */
  public static final Workgroup NONE = new Workgroup(Extent.NONE, WaveSize.ANY, NO_LIMIT);

  /** A group of the given size, with no other demand. */
  public static Workgroup of(int x, int y, int z) {
    return new Workgroup(new Extent(x, y, z), WaveSize.ANY, NO_LIMIT);
  }
}
