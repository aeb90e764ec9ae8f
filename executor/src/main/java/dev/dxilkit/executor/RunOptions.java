package dev.dxilkit.executor;

import dev.dxilkit.executor.machine.Lanes;
import java.util.function.LongConsumer;

/**
 * How to run a shader.
 *
 * @param waveSize the lanes in a wave, or {@link #SHADER_CHOICE}
 * @param maxIterations how often one thread may go round its loops, all of them together
 * @param progress told the number of finished groups, again and again
 */
public record RunOptions(int waveSize, long maxIterations, LongConsumer progress) {
  /** The wave size that the shader's {@code WaveSize} attribute prefers, or else the allowed one nearest to 32. */
  public static final int SHADER_CHOICE = 0;
  /** The shader's choice of wave size, a million iterations and no progress reports. */
  public static final RunOptions DEFAULT = new RunOptions(SHADER_CHOICE, 1_000_000, groups -> {});

  /** Checks the numbers. */
  public RunOptions {
    if (waveSize != SHADER_CHOICE && !Lanes.isWaveSize(waveSize)) {
      throw new IllegalArgumentException("a wave has 4, 8, 16, 32, 64 or 128 lanes, not " + waveSize);
    }
    if (maxIterations < 0) {
      throw new IllegalArgumentException("the number of iterations cannot be negative");
    }
  }

  /** Returns these options with another wave size, which the shader must allow. */
  public RunOptions withWaveSize(int lanes) {
    return new RunOptions(lanes, maxIterations, progress);
  }

  /** Returns these options with another budget for loops. */
  public RunOptions withMaxIterations(long iterations) {
    return new RunOptions(waveSize, iterations, progress);
  }

  /** Returns these options with a listener for the number of finished groups. */
  public RunOptions withProgress(LongConsumer listener) {
    return new RunOptions(waveSize, maxIterations, listener);
  }
}
