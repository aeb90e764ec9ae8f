package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.DeepStack;

/** The threads that commands run on. */
final class Workers {
  private Workers() {}

  static Thread start(Runnable work) {
    Thread thread = DeepStack.newThread(work);
    thread.start();
    return thread;
  }

  static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  static IllegalStateException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IllegalStateException("interrupted", cause);
  }
}
