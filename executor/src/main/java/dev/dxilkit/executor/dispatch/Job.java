package dev.dxilkit.executor.dispatch;

import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.resource.Descriptors;
import java.util.List;
import java.util.function.Consumer;

/**
 * A shader, ready to run against its resources.
 *
 * @param checks whether races and undefined values stop the run
 * @param traced the thread in the dispatch, or the pixel, to follow; or nothing
 * @param log takes each line of the trace, and of what the shader prints
 */
public record Job(Shader shader, Program program, Descriptors descriptors, int waveSize, long maxIterations,
    boolean checks, List<Integer> traced, Consumer<String> log) {
  /** Tells whether the shader writes to resources or prints, so that the order of its threads could show. */
  public boolean hasEffects() {
    return program.has(Program.Trait.STORES) || program.has(Program.Trait.ATOMICS)
        || program.has(Program.Trait.COUNTERS) || program.has(Program.Trait.PRINTS);
  }
}
