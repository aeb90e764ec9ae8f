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

  /** One input's work, and its output file, or null for standard output. */
  public record Task(Input input, @Nullable Path output, Job job) {}

  /** Bounds the finished outcomes that wait for a slow input or a slow reader. */
  private static final int MOST_AHEAD = 256;

  private final Workspace workspace;
  private final List<Task> tasks;
  private final @Nullable Outcome[] finished;
  private int started;
  private int flushed;
  private ExitStatus status = ExitStatus.DONE;
  private @Nullable RuntimeException outputFailure;

  private Batch(Workspace workspace, List<Task> tasks) {
    this.workspace = workspace;
    this.tasks = tasks;
    this.finished = new @Nullable Outcome[tasks.size()];
  }

  /**
   * Runs the job on every operand.
   *
   * @param output {@code -} for standard output; otherwise a file for one input, and a folder for several
   * @param extension what ends the names of outputs in a folder, such as {@code .dxil}
   */
  public static ExitStatus run(Invocation call, String output, String extension, Job job) {
    return run(call, call.operands(), output, extension, job);
  }

  /** The same for some of the operands. */
  public static ExitStatus run(Invocation call, List<String> operands, String output, String extension, Job job) {
    if (operands.isEmpty()) {
      throw new UsageException("no input file; use - for standard input");
    }
    List<Input> inputs = new ArrayList<>();
    for (String operand : operands) {
      inputs.add(call.input(operand));
    }
    @Nullable Path[] outputs = OutputPlan.of(inputs, output, extension, call.workspace());
    List<Task> tasks = new ArrayList<>();
    for (int i = 0; i < outputs.length; i++) {
      tasks.add(new Task(inputs.get(i), outputs[i], job));
    }
    return run(call, tasks);
  }

  /** Runs tasks that may each have a job of their own. */
  public static ExitStatus run(Invocation call, List<Task> tasks) {
    OutputPlan.checkDistinct(tasks, call.workspace());
    return new Batch(call.workspace(), tasks).run();
  }

  /** Runs the job on one input, with standard output as its output. */
  public static ExitStatus runOne(Invocation call, Input input, Job job) {
    return run(call, List.of(new Task(input, null, job)));
  }

  private ExitStatus run() {
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < Math.min(tasks.size(), Runtime.getRuntime().availableProcessors()); i++) {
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
      Task task = tasks.get(index);
      Outcome outcome = new Outcome(workspace, task.input().name(), task.output());
      try {
        workspace.caller().checkStillThere();
        task.job().process(task.input(), outcome);
        outcome.writeFiles();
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
    return started < tasks.size() && outputFailure == null ? started++ : -1;
  }

  private synchronized void finish(int index, Outcome outcome) {
    finished[index] = outcome;
    try {
      while (outputFailure == null && flushed < finished.length) {
        Outcome ready = finished[flushed];
        if (ready == null) {
          workspace.caller().terminal().progress(flushed, finished.length);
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
