package dev.dxilkit.tablegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * A target for Jazzer. Any input must give records or a located error, every listing must print, and the records must
 * not depend on the work that the evaluator skips.
 */
public final class TableGenFuzzer {
  private static final String REJECTED = "rejected";

  /** Sums up what is written, and gives up on a listing that would take long. */
  private static final class Digest extends OutputStream {
    final CRC32 sum = new CRC32();
    private long size;

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      sum.update(bytes, start, length);
      size += length;
      if (size > 1 << 20) {
        throw new IOException("enough");
      }
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }
  }

  private TableGenFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    String text = new String(data, ISO_8859_1);
    // An include could name any file of the machine, and Source refuses UTF-16 before any place exists.
    if (text.contains("include") || text.startsWith("\u00FF\u00FE") || text.startsWith("\u00FE\u00FF")) {
      return;
    }
    String skipping = outcome(data, false);
    if (skipping != null && !skipping.equals(REJECTED)) {
      String exhaustive = Objects.requireNonNullElse(outcome(data, true), skipping);
      if (!exhaustive.equals(skipping)) {
        throw new AssertionError("skipping work changed the records of:\n" + text);
      }
    }
  }

  /** A digest of the listings, or null if the input meets a limit. */
  private static String outcome(byte[] data, boolean exhaustive) {
    try {
      Records records = new TableGen().parse(Source.of("fuzz.td", data), exhaustive);
      Digest digest = new Digest();
      records.printRecords(digest);
      records.printDetailedRecords(digest);
      records.printJson(digest);
      if (records.hasClass("Set")) {
        records.printSets(digest);
      }
      return Long.toString(digest.sum.getValue());
    } catch (IOException e) {
      return null;
    } catch (DiagnosticException e) {
      for (Diagnostic diagnostic : e.diagnostics()) {
        if (diagnostic.place() == null) {
          throw new AssertionError("a diagnostic has no place", e);
        }
      }
      return e.diagnostics().getLast().message().contains("the limit") ? null : REJECTED;
    }
  }
}
