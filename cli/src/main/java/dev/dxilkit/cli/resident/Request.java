package dev.dxilkit.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.Main;
import dev.dxilkit.cli.frame.Caller;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Terminal;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** One launcher's command, with streams that stand in for the launcher's. */
final class Request implements Runnable {
  /** After a line with the umask come the folder and three facts about the streams. A NUL ends each field. */
  private static final int FIRST_ARGUMENT = 4;

  private final Slot slot;
  private final List<String> arguments;
  private final Path folder;
  private final Caller caller;
  private final Spool out;
  private final Spool err;
  private final Input in = new Input();
  private final Semaphore inputCopied = new Semaphore(0);

  Request(Slot slot) throws IOException {
    this.slot = slot;
    String text = new String(Files.readAllBytes(slot.file(".request").toPath()), UTF_8);
    int lineEnd = text.indexOf('\n');
    List<String> fields = List.of(text.substring(lineEnd + 1).split("\0", -1));
    folder = Path.of(fields.get(0));
    boolean interactive = Boolean.parseBoolean(fields.get(1));
    boolean colour = interactive && fields.get(2).isEmpty();
    out = new Spool(slot.file(".out"));
    // Where both streams lead to one file, one spool keeps their order.
    err = Boolean.parseBoolean(fields.get(3)) ? out : new Spool(slot.file(".err"));
    arguments = fields.subList(FIRST_ARGUMENT, fields.size() - 1);
    caller = new Caller(new Terminal(in, out, err, interactive ? new Bar() : null, colour), folder,
        Integer.parseInt(text.substring(0, lineEnd), 8));
  }

  boolean asksToStop() {
    return arguments.equals(List.of("server", "stop"));
  }

  void inputArrived() {
    inputCopied.release();
  }

  void cancel() {
    caller.cancel();
    inputCopied.release();
  }

  @Override
  public void run() {
    try {
      slot.say(answer());
    } catch (IOException | RuntimeException | Error failure) {
      System.exit(1);
    }
  }

  /** What fails only here, such as a full folder of spools or our bounded heap, is left to the launcher. */
  private String answer() throws IOException {
    if (!Files.isDirectory(folder)) {
      return "local";
    }
    ExitStatus status;
    try (in; out; err) {
      status = Main.run(arguments, caller);
    }
    if (caller.ranOutOfMemory() || caller.namedDescriptor() || out.failed || err.failed) {
      return "local";
    }
    return "exit" + (err != out && err.stream != null ? " err" : "") + (out.stream != null ? " out " : " ")
        + status.code();
  }

  /** A file that is made only if something is written to it. */
  private static final class Spool extends OutputStream {
    private final File file;
    private @Nullable OutputStream stream;
    private boolean failed;

    Spool(File file) {
      this.file = file;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        if (length > 0) {
          stream = stream == null ? new FileOutputStream(file) : stream;
          stream.write(bytes, offset, length);
        }
      } catch (IOException e) {
        failed = true;
        throw e;
      }
    }

    @Override
    public void close() throws IOException {
      if (stream != null) {
        stream.close();
      }
    }
  }

  private final class Bar extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      slot.say("show " + new String(bytes, offset, length, UTF_8));
    }
  }

  /** Takes the launcher's standard input only if the command reads it. */
  private final class Input extends InputStream {
    private @Nullable InputStream copy;

    private InputStream copy() throws IOException {
      if (copy == null) {
        slot.say("read");
        inputCopied.acquireUninterruptibly();
        copy = new FileInputStream(slot.file(".in"));
      }
      return copy;
    }

    @Override
    public int read() throws IOException {
      return copy().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return copy().read(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      if (copy != null) {
        copy.close();
      }
    }
  }
}
