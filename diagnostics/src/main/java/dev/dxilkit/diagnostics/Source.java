package dev.dxilkit.diagnostics;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A named UTF-8 text, kept as bytes. A byte-order mark is dropped and CRLF becomes LF, so no reader needs to know of
 * either. A CR on its own is kept, and ends a line too. Lines are counted only when a diagnostic asks.
 */
public final class Source {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final String name;
  private final byte[] bytes;
  private final int lineShift;
  private volatile int @Nullable [] lineStarts;

  private Source(String name, byte[] bytes, int lineShift) {
    this.lineShift = lineShift;
    this.name = name;
    this.bytes = bytes;
  }

  /** Reads a file. Throws a {@link DiagnosticException} if it is unreadable, too large or UTF-16. */
  public static Source read(Path path) {
    return of(path.toString(), InputFiles.read(path));
  }

  /** A text that diagnostics call {@code name}. */
  public static Source of(String name, String text) {
    return of(name, text.getBytes(UTF_8));
  }

  /** A text in UTF-8. The array may be kept, and must not change afterwards. */
  public static Source of(String name, byte[] bytes) {
    if (isUtf16(bytes)) {
      throw new DiagnosticException(Diagnostic.error(name, "the file is UTF-16; save it as UTF-8"));
    }
    int start = startsWith(bytes, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    // Latin-1 maps bytes to characters one to one, and String's search is fast even before the JIT has run.
    String text = new String(bytes, start, bytes.length - start, ISO_8859_1);
    boolean clean = start == 0 && text.indexOf('\r') < 0;
    return new Source(name, clean ? bytes : text.replace("\r\n", "\n").getBytes(ISO_8859_1), 0);
  }

  /** Whether some bytes start with UTF-16's byte-order mark. */
  public static boolean isUtf16(byte[] bytes) {
    return startsWith(bytes, (byte) 0xFF, (byte) 0xFE) || startsWith(bytes, (byte) 0xFE, (byte) 0xFF);
  }

  /** The same text under another name, with the numbers of its lines shifted, as {@code #line} asks. */
  public Source renumbered(String newName, int shift) {
    Source renumbered = new Source(newName, bytes, lineShift + shift);
    renumbered.lineStarts = lineStarts();
    return renumbered;
  }

  private static boolean startsWith(byte[] bytes, byte... prefix) {
    return bytes.length >= prefix.length && Arrays.equals(bytes, 0, prefix.length, prefix, 0, prefix.length);
  }

  /** What diagnostics call this text, usually its path. */
  public String name() {
    return name;
  }

  /** The text itself, not a copy: callers must not change it. */
  public byte[] bytes() {
    return bytes;
  }

  /** The whole text, decoded. */
  public String text() {
    return new String(bytes, UTF_8);
  }

  /** The place at a byte offset. */
  public Place at(int offset) {
    return new Place(this, Math.clamp(offset, 0, bytes.length));
  }

  /** The place at a line and a column in bytes, both counted from 1, or the nearest one that there is. */
  public Place at(int line, int column) {
    int existing = Math.clamp(line, 1, lineStarts().length);
    return at(Math.clamp((long) startOfLine(existing) + column - 1, startOfLine(existing), endOfLine(existing)));
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return lineShift + (found >= 0 ? found + 1 : -found - 1);
  }

  int startOfLine(int line) {
    return lineStarts()[line - lineShift - 1];
  }

  int endOfLine(int line) {
    int[] starts = lineStarts();
    return line - lineShift < starts.length ? starts[line - lineShift] - 1 : bytes.length;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = new int[16];
      int count = 1;
      for (int i = 0; i < bytes.length; i++) {
        if (endsLine(i)) {
          if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
          }
          starts[count++] = i + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }

  private boolean endsLine(int offset) {
    boolean beforeLineFeed = offset + 1 < bytes.length && bytes[offset + 1] == '\n';
    return bytes[offset] == '\n' || (bytes[offset] == '\r' && !beforeLineFeed);
  }

  @Override
  public String toString() {
    return name;
  }
}
