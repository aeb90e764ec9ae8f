package dev.dxilkit.tablegen.model;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs work on a thread whose stack holds the deepest input that {@link Limits} allows. */
public final class DeepStack {
  private static final long STACK_BYTES = 128L << 20;

  private DeepStack() {}

  /** The work's result. What it throws is thrown here. */
  public static <T> T call(Callable<T> work) {
    return join(start(work));
  }

  /** Starts the work; {@link #join} waits for it. */
  public static <T> Future<T> start(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "tablegen", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  /** Waits for all of the work, even if some of it throws. */
  public static void joinAll(List<? extends Future<?>> tasks) {
    if (!tasks.isEmpty()) {
      try {
        join(tasks.getFirst());
      } finally {
        joinAll(tasks.subList(1, tasks.size()));
      }
    }
  }

  /** Waits for started work. All work is bounded, so an interrupt is kept for the caller and not obeyed. */
  public static <T> T join(Future<T> task) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return task.get();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
