package dev.dxilkit.diagnostics;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs work on a thread whose stack holds the deepest input that any reader's limits allow. */
public final class DeepStack {
  /** Only the part that is used takes memory. */
  private static final long STACK_BYTES = 256L << 20;

  private static final class DeepThread extends Thread {
    DeepThread(Runnable work) {
      super(null, work, "dxilkit", STACK_BYTES);
    }
  }

  private DeepStack() {}

  /** A thread, not yet started, on which {@link #call} needs no other. */
  public static Thread newThread(Runnable work) {
    return new DeepThread(work);
  }

  /** The work's result. What it throws is thrown here. */
  public static <T> T call(Supplier<T> work) {
    return Thread.currentThread() instanceof DeepThread ? work.get() : join(start(work::get));
  }

  /** Starts the work; {@link #join} waits for it. */
  public static <T> Future<T> start(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = newThread(task);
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
