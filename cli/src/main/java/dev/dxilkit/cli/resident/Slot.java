package dev.dxilkit.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;

/** Serves one launcher after another, and watches whether the present one is still there. */
final class Slot implements Runnable {
  /** Java cannot stop a thread, so work that ignores its caller's end for this long takes the process with it. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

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
    } catch (IOException | InterruptedException | RuntimeException | Error failure) {
      // A slot that nobody serves would keep a launcher waiting for ever. Without this process, it starts another.
      System.exit(1);
    }
  }

  private void serve(InputStream call) throws IOException, InterruptedException {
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
    Thread work = Thread.ofPlatform().daemon().start(request);
    while (call.read() >= 0) {
      request.inputArrived();
    }
    request.cancel();
    if (!work.join(PATIENCE)) {
      System.exit(1);
    }
  }
}
