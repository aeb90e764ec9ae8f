package dev.dxilkit.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.DeepStack;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Serves one launcher after another, and watches whether the present one is still there. */
final class Slot implements Runnable {
  /** Java cannot stop a thread, so work that ignores its caller's end for this long takes the process with it. */
  private static final int PATIENCE_SECONDS = 1;
  /** Starting a thread costs as much as a small command does. */
  private static final ExecutorService WORKERS = Executors.newCachedThreadPool(DeepStack::newThread);

  private final Resident resident;
  private final Path stem;
  private final RandomAccessFile reply;

  Slot(Resident resident, Path stem) throws IOException {
    this.resident = resident;
    this.stem = stem;
    // Open both ways, a pipe waits for nobody.
    this.reply = new RandomAccessFile(file(".reply"), "rw");
  }

  File file(String extension) {
    return new File(stem + extension);
  }

  synchronized void say(String line) throws IOException {
    reply.write((line + "\n").getBytes(UTF_8));
  }

  @Override
  public void run() {
    try {
      InputStream unread = new FileInputStream(reply.getFD());
      while (true) {
        try (InputStream call = new FileInputStream(file(".call"))) {
          resident.enter();
          serve(call);
        }
        for (int left = unread.available(); left > 0; left = unread.available()) {
          reply.readFully(new byte[left]);
        }
        for (String extension : new String[] {".in", ".out", ".err", ".request"}) {
          file(extension).delete();
        }
        resident.leave();
      }
    } catch (Exception | Error failure) {
      // A slot that nobody serves would keep a launcher waiting for ever. Without this process, it starts another.
      System.exit(1);
    }
  }

  private void serve(InputStream call) throws IOException, InterruptedException, ExecutionException, TimeoutException {
    if (!resident.isServing()) {
      say("stale");
      call.readAllBytes();
      return;
    }
    Request request = new Request(this);
    if (request.asksToStop()) {
      say("ending");
      resident.stop();
    }
    Future<?> work = WORKERS.submit(request);
    while (call.read() >= 0) {
      request.inputArrived();
    }
    request.cancel();
    work.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }
}
