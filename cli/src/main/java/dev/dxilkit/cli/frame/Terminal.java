package dev.dxilkit.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.DiagnosticRenderer;
import dev.dxilkit.diagnostics.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** The three standard streams. All text is UTF-8, whatever the locale. */
public final class Terminal {
  private static final long PROGRESS_DELAY_NANOS = 1_000_000_000;
  private static final long PROGRESS_INTERVAL_NANOS = 100_000_000;
  private static final int BAR_WIDTH = 30;

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final @Nullable PrintStream bar;
  private final DiagnosticRenderer renderer;
  private long nextProgress = System.nanoTime() + PROGRESS_DELAY_NANOS;
  private boolean progressShown;
  private boolean unread;
  private volatile DiagnosticFormat format = DiagnosticFormat.CLANG;

  /** A person watches {@code err} if it is {@code interactive}; only then is there progress, or colour if wanted. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive, boolean colour) {
    this(in, out, err, interactive ? err : null, interactive && colour);
  }

  /** Progress goes to {@code bar}, if there is one. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, @Nullable OutputStream bar, boolean colour) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.bar = bar == null ? null : new PrintStream(bar, true, UTF_8);
    this.renderer = colour ? DiagnosticRenderer.COLOURED : DiagnosticRenderer.PLAIN;
  }

  /** Writes text to standard output. */
  public void print(String text) {
    print(Content.of(text.getBytes(UTF_8)));
  }

  /** Once nobody reads, output is dropped. The work goes on, since its files and its exit status still count. */
  synchronized void print(Content content) {
    if (unread) {
      return;
    }
    clearProgress();
    try {
      content.writeTo(out);
      out.flush();
    } catch (IOException e) {
      String reason = InputFiles.reason(e);
      // Java has no type for EPIPE. These are the words of Unix and of Windows.
      unread = reason.contains("Broken pipe") || reason.contains("pipe is being closed");
      if (!unread) {
        throw new DiagnosticException(Diagnostic.error("<stdout>", "cannot write: " + reason));
      }
    }
  }

  /** Writes text to standard error. */
  public synchronized void printError(String text) {
    clearProgress();
    err.print(text);
  }

  synchronized void printError(Content content) throws IOException {
    clearProgress();
    content.writeTo(err);
  }

  /** Writes a diagnostic to standard error. */
  public void report(Diagnostic diagnostic) {
    printError(render(diagnostic));
  }

  /** Shows how far a job has come, once it has run for a second. Any thread may call it, as often as it likes. */
  public synchronized void progress(long done, long total) {
    if (bar != null && System.nanoTime() - nextProgress >= 0) {
      nextProgress = System.nanoTime() + PROGRESS_INTERVAL_NANOS;
      int filled = (int) (BAR_WIDTH * done / total);
      bar.print("\r[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total);
      progressShown = true;
    }
  }

  synchronized void clearProgress() {
    if (bar != null && progressShown) {
      bar.print("\r\033[K");
      progressShown = false;
    }
  }

  void setFormat(DiagnosticFormat chosen) {
    format = chosen;
  }

  String render(Diagnostic diagnostic) {
    return format.render(diagnostic, renderer);
  }

  InputStream in() {
    return in;
  }
}
