package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs work on threads whose stacks hold the deepest nesting that the limits allow, whatever the caller's holds. */
final class DeepStack {
  private static final long STACK_BYTES = 256L << 20;

  private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
    Thread thread = new Thread(null, work, "dxilkit-hlsl", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  });

  <T> T call(Callable<T> work) {
    try {
      return threads.submit(work).get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the compilation was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof StackOverflowError) {
        throw new DiagnosticException("calls, blocks and expressions together are nested too deeply");
      } else if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
    }
  }
}
