package dev.dxilkit.executor.dispatch;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.check.Footprint;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.pipeline.Pass;
import dev.dxilkit.executor.resource.Contents;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * One dispatch of a compute shader. A large one is shared among the cores. That stands only if no core wrote a word
 * that another touched, and no thread went wrong. Otherwise it runs again on one, so the outcome never depends on them.
 */
public final class Dispatch {
  /** Fewer threads than this are not worth a core of their own. */
  private static final int THREADS_PER_CORE = 1 << 14;

  private final Job job;
  private final Pass pass;
  private final LongConsumer progress;
  private long done;

  private Dispatch(Job job, Pass pass, LongConsumer progress) {
    this.job = job;
    this.pass = pass;
    this.progress = progress;
  }

  /**
   * Runs all groups, and tells the listener how many are done.
   *
   * @throws DiagnosticException if a thread goes wrong
   */
  public static void run(Job job, Pass pass, Contents contents, LongConsumer progress) {
    int cores = cores(job, pass);
    if (cores > 1) {
      Runnable undo = contents.checkpoint();
      if (new Dispatch(job, pass, progress).share(cores)) {
        return;
      }
      undo.run();
    }
    new GroupRunner(job, pass, null).run(0, pass.groupCount(), new Dispatch(job, pass, progress)::finish);
  }

  private static int cores(Job job, Pass pass) {
    Program program = job.program();
    boolean ordered = program.has(Program.Trait.ATOMICS) || program.has(Program.Trait.COUNTERS)
        || program.has(Program.Trait.PRINTS) || program.has(Program.Trait.COHERENT_MEMORY)
        || program.has(Program.Trait.ORDERED_MEMORY) || !job.traced().isEmpty();
    return ordered ? 1 : Math.clamp(pass.groupCount() * program.shape().size() / THREADS_PER_CORE, 1,
        Runtime.getRuntime().availableProcessors());
  }

  private boolean share(int cores) {
    AtomicBoolean failed = new AtomicBoolean();
    long each = Math.ceilDiv(pass.groupCount(), cores);
    List<Footprint> footprints = IntStream.range(0, cores).parallel().mapToObj(core -> {
      Footprint footprint = new Footprint();
      try {
        new GroupRunner(job, pass, footprint).run(core * each, Math.min((core + 1) * each, pass.groupCount()),
            groups -> finish(groups) && !failed.get());
      } catch (DiagnosticException e) {
        failed.set(true);
      }
      return footprint;
    }).toList();
    return !failed.get() && footprints.stream().allMatch(new Footprint()::mergeIfApart);
  }

  private synchronized boolean finish(int groups) {
    done += groups;
    progress.accept(done);
    return true;
  }
}
