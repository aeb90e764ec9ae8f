package dev.dxilkit.executor;

import dev.dxilkit.executor.machine.Lanes;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * How to run a shader.
 *
 * @param waveSize the lanes in a wave, or {@link #SHADER_CHOICE}
 * @param maxIterations how often one thread may go round its loops, all of them together
 * @param progress told the number of finished groups, again and again, by one thread at a time
 * @param checks whether a race or the use of an undefined value stops the run
 * @param traced what to follow: a thread's id in the dispatch, a pixel's x and y, or a vertex's id; or nothing
 * @param log takes each line of the trace, and each that the shader prints
 */
public record RunOptions(int waveSize, long maxIterations, LongConsumer progress, boolean checks, List<Integer> traced,
    Consumer<String> log) {
  /** The wave size that the shader's {@code WaveSize} attribute prefers, or else the allowed one nearest to 32. */
  public static final int SHADER_CHOICE = 0;
  /** The shader's choice of wave size, a million iterations, all checks, and no progress reports or trace. */
  public static final RunOptions DEFAULT =
      new RunOptions(SHADER_CHOICE, 1_000_000, groups -> {}, true, List.of(), line -> {});

  /** Checks the numbers. */
  public RunOptions {
    if (waveSize != SHADER_CHOICE && !Lanes.isWaveSize(waveSize)) {
      throw new IllegalArgumentException("a wave has 4, 8, 16, 32, 64 or 128 lanes, not " + waveSize);
    }
    if (maxIterations < 0) {
      throw new IllegalArgumentException("the number of iterations cannot be negative");
    }
    if (traced.size() > 3) {
      throw new IllegalArgumentException("a thread has at most three coordinates");
    }
    traced = List.copyOf(traced);
  }

  /** Returns these options with another wave size, which the shader must allow. */
  public RunOptions withWaveSize(int lanes) {
    return new RunOptions(lanes, maxIterations, progress, checks, traced, log);
  }

  /** Returns these options with another budget for loops. */
  public RunOptions withMaxIterations(long iterations) {
    return new RunOptions(waveSize, iterations, progress, checks, traced, log);
  }

  /** Returns these options with a listener for the number of finished groups. */
  public RunOptions withProgress(LongConsumer listener) {
    return new RunOptions(waveSize, maxIterations, listener, checks, traced, log);
  }

  /** Returns these options with or without the checks for races and undefined values. */
  public RunOptions withChecks(boolean on) {
    return new RunOptions(waveSize, maxIterations, progress, on, traced, log);
  }

  /** Returns these options with a thread, pixel or vertex to follow. */
  public RunOptions withTrace(List<Integer> id) {
    return new RunOptions(waveSize, maxIterations, progress, checks, id, log);
  }

  /** Returns these options with a listener for the lines of the trace and of {@code printf}. */
  public RunOptions withLog(Consumer<String> listener) {
    return new RunOptions(waveSize, maxIterations, progress, checks, traced, listener);
  }
}
