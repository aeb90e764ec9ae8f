package dev.dxilkit.cli.frame;

/** The threads that commands run on. */
final class Workers {
  /** Room for the deepest nesting that the readers allow. Only the part that is used takes memory. */
  private static final long STACK_SIZE = 256L << 20;

  private Workers() {}

  static Thread start(Runnable work) {
    Thread thread = new Thread(null, work, "dxilkit", STACK_SIZE);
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
