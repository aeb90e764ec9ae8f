package dev.dxilkit.cli.frame;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Does one job for each input, on all cores. A bad input does not stop the others. */
public final class Batch {
  /** The work on one input. It runs beside others, and may throw a {@code DiagnosticException}. */
  @FunctionalInterface
  public interface Job {
    void process(Input input, Outcome outcome);
  }

  /** Bounds the finished outcomes that wait for a slow input or a slow reader. */
  private static final int MOST_AHEAD = 256;

  private final Terminal terminal;
  private final List<Input> inputs;
  private final @Nullable Path[] outputs;
  private final TakenFiles taken;
  private final Job job;
  private final @Nullable Outcome[] finished;
  private int started;
  private int flushed;
  private ExitStatus status = ExitStatus.DONE;
  private @Nullable RuntimeException outputFailure;

  private Batch(Terminal terminal, List<Input> inputs, @Nullable Path[] outputs, Job job) {
    this.terminal = terminal;
    this.inputs = inputs;
    this.outputs = outputs;
    this.taken = new TakenFiles(inputs, outputs);
    this.job = job;
    this.finished = new @Nullable Outcome[inputs.size()];
  }

  /**
   * Runs the job on every operand.
   *
   * @param output {@code -} for standard output; otherwise a file for one input, and a folder for several
   * @param extension what ends the names of outputs in a folder, such as {@code .dxil}
   */
  public static ExitStatus run(Invocation call, String output, String extension, Job job) {
    if (call.operands().isEmpty()) {
      throw new UsageException("no input file; use - for standard input");
    }
    List<Input> inputs = new ArrayList<>();
    for (String operand : call.operands()) {
      inputs.add(call.input(operand));
    }
    return new Batch(call.terminal(), inputs, OutputPlan.of(inputs, output, extension), job).run();
  }

  /** Runs the job on one input, with standard output as its output. */
  public static ExitStatus runOne(Invocation call, Input input, Job job) {
    return new Batch(call.terminal(), List.of(input), new @Nullable Path[1], job).run();
  }

  private ExitStatus run() {
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < Math.min(inputs.size(), Runtime.getRuntime().availableProcessors()); i++) {
      helpers.add(Workers.start(this::work));
    }
    work();
    for (Thread helper : helpers) {
      Workers.join(helper);
    }
    return result();
  }

  private void work() {
    for (int index = next(); index >= 0; index = next()) {
      Outcome outcome = new Outcome(terminal, inputs.get(index).name(), outputs[index], taken);
      try {
        job.process(inputs.get(index), outcome);
      } catch (RuntimeException | Error failure) {
        outcome.fail(failure);
      }
      finish(index, outcome);
    }
  }

  /** The next input to work on, or -1. */
  private synchronized int next() {
    while (started - flushed >= MOST_AHEAD && outputFailure == null) {
      try {
        wait();
      } catch (InterruptedException e) {
        throw Workers.interrupted(e);
      }
    }
    return started < inputs.size() && outputFailure == null ? started++ : -1;
  }

  private synchronized void finish(int index, Outcome outcome) {
    finished[index] = outcome;
    try {
      while (outputFailure == null && flushed < finished.length) {
        Outcome ready = finished[flushed];
        if (ready == null) {
          terminal.progress(flushed, finished.length);
          break;
        }
        finished[flushed++] = null;
        status = status.orWorse(ready.flush());
      }
    } catch (RuntimeException e) {
      outputFailure = e;
    }
    notifyAll();
  }

  private synchronized ExitStatus result() {
    if (outputFailure != null) {
      throw outputFailure;
    }
    return status;
  }
}
