package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Expectation;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.resource.Contents;
import dev.dxilkit.executor.yaml.BufferWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The buffers of a pipeline after a run. */
public final class Results {
  private static final int MISMATCHES_SHOWN = 10;

  private final Pipeline pipeline;
  private final Map<String, Buffer> written = new LinkedHashMap<>();
  private final Map<String, List<Integer>> counters = new HashMap<>();

  Results(Pipeline pipeline, Contents contents) {
    this.pipeline = pipeline;
    for (Buffer before : pipeline.buffers().values()) {
      Buffer after = contents.written(before);
      if (after != null) {
        written.put(before.name(), after);
        counters.put(before.name(), contents.counters(before));
      }
    }
  }

  /**
   * Returns a buffer as the run left it.
   *
   * @throws IllegalArgumentException if the pipeline has none of that name
   */
  public Buffer buffer(String name) {
    Buffer buffer = written.getOrDefault(name, pipeline.buffers().get(name));
    if (buffer == null) {
      throw new IllegalArgumentException(
          "there is no buffer named '" + name + "'" + Suggestions.didYouMean(name, pipeline.buffers().keySet()));
    }
    return buffer;
  }

  /** Returns the counter of each member of a buffer, or nothing if it has no counters. */
  public List<Integer> counters(String name) {
    return counters.getOrDefault(buffer(name).name(), List.of());
  }

  /** Writes the buffers that the shader could write to, as a pipeline file has them. */
  public void writeTo(Appendable out) throws IOException {
    BufferWriter writer = new BufferWriter(out);
    for (Buffer buffer : written.values()) {
      writer.write(buffer, counters(buffer.name()));
    }
  }

  /** Writes one buffer in the same way. */
  public void writeTo(Appendable out, String name) throws IOException {
    new BufferWriter(out).write(buffer(name), counters(name));
  }

  /** Returns an error for each of the pipeline's expectations that does not hold, with its first wrong values. */
  public List<Diagnostic> mismatches() {
    List<Diagnostic> mismatches = new ArrayList<>();
    for (Expectation expectation : pipeline.expectations()) {
      Diagnostic mismatch = check(expectation);
      if (mismatch != null) {
        mismatches.add(mismatch);
      }
    }
    return List.copyOf(mismatches);
  }

  private @Nullable Diagnostic check(Expectation expectation) {
    Buffer actual = buffer(expectation.actual());
    Buffer expected = buffer(expectation.expected());
    String failed = "result '" + expectation.name() + "' failed: ";
    if (actual.size() != expected.size() || actual.arraySize() != expected.arraySize()) {
      return Diagnostic.error(expectation.place(), failed + size(actual) + ", but " + size(expected));
    }
    // An exact comparison is of bytes, whatever the two formats are.
    Format format = expected.size() % expected.format().size() == 0 ? expected.format() : Format.HEX8;
    actual = actual.as(format);
    expected = expected.as(format);
    List<String> shown = new ArrayList<>();
    long wrong = 0;
    for (int member = 0; member < actual.arraySize(); member++) {
      for (int i = 0; i < actual.length(); i++) {
        long got = actual.bits(member, i);
        long wanted = expected.bits(member, i);
        if (!expectation.rule().accepts(format, got, wanted) && wrong++ < MISMATCHES_SHOWN) {
          shown.add(actual.name() + (actual.arraySize() > 1 ? "[" + member + "]" : "") + "[" + i + "]: expected "
              + show(format, wanted) + ", actual " + show(format, got));
        }
      }
    }
    if (wrong == 0) {
      return null;
    }
    Diagnostic mismatch = Diagnostic.error(expectation.place(), failed + "'" + actual.name() + "' differs from '"
        + expected.name() + "' in " + wrong + " of " + (long) actual.length() * actual.arraySize() + " values ("
        + expectation.rule() + ")");
    for (String line : shown) {
      mismatch = mismatch.withNote(null, line);
    }
    return mismatch;
  }

  private static String size(Buffer buffer) {
    return "'" + buffer.name() + "' has " + (buffer.arraySize() > 1 ? buffer.arraySize() + " members of " : "")
        + buffer.size() + " bytes";
  }

  /** Shows a float both as a number and as bits, since zeros and NaNs can differ in those alone. */
  private static String show(Format format, long bits) {
    if (!format.isFloat()) {
      return format.spell(bits);
    }
    String number = format == Format.FLOAT16
        ? Format.FLOAT32.spell(Float.floatToIntBits((float) format.toDouble(bits)))
        : format.spell(bits);
    return number + " (" + Format.HEX64.spell(bits) + ")";
  }
}
