package dev.dxilkit.executor.machine;

/**
 * The lanes of a machine: whole groups side by side, each cut into waves. A stage without groups has one for each wave.
 *
 * @param groupSize the lanes of a group
 */
public record Lanes(int groupSize, int groups, int waveSize) {
  /** Enough lanes to share a step's cost among, and few enough for the registers to stay in the cache. */
  private static final int BATCH_LANES = 4096;
  private static final int BATCH_WORDS = 1 << 20;

  /** Returns a batch of at most {@code wanted} groups, of the size that runs fastest. */
  public static Lanes batch(Program program, int groupSize, long wanted, int waveSize) {
    long fitting = Math.min(BATCH_LANES / groupSize, BATCH_WORDS / program.wordsPerGroup(groupSize));
    return new Lanes(groupSize, (int) Math.max(1, Math.min(fitting, wanted)), waveSize);
  }

  /** Tells whether Direct3D allows waves of so many lanes. */
  public static boolean isWaveSize(int lanes) {
    return lanes >= 4 && lanes <= 128 && Integer.bitCount(lanes) == 1;
  }

  /** Returns the number of lanes. */
  public int count() {
    return groupSize * groups;
  }
}
