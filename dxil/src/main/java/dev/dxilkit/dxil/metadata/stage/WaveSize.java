package dev.dxilkit.dxil.metadata.stage;

/**
 * The lanes in a wave that a shader asks for.
 *
 * @param min the only size, or the least of a range; 0 where the shader asks for nothing
 * @param max the greatest size of a range, or 0
 * @param preferred the best size within a range, or 0
 */
public record WaveSize(int min, int max, int preferred) {
  /** No demand. */
  public static final WaveSize ANY = new WaveSize(0, 0, 0);

  /** Whether the shader asks for a size. */
  public boolean isDefined() {
    return min != 0;
  }

  /** Whether it asks for a range of sizes. */
  public boolean isRange() {
    return max != 0;
  }
}
