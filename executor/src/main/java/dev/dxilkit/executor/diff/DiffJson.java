package dev.dxilkit.executor.diff;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.dxilkit.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes the result of a comparison as one line of JSON. */
final class DiffJson {
  private interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private DiffJson() {}

  static String of(String first, String second, DiffReport report) {
    return line(first, second, report.agrees() ? "agree" : "differ", json -> {
      Difference difference = report.difference();
      if (difference != null) {
        write(json, difference);
      }
      write(json, "firstRan", report.first());
      write(json, "secondRan", report.second());
      json.writeNumberField("trials", report.trials());
      json.writeNumberField("unfinished", report.unfinished());
      json.writeNumberField("outputs", report.outputs());
      json.writeNumberField("undefined", report.undefined());
      json.writeNumberField("undefinedInSecond", report.undefinedInSecond());
      json.writeNumberField("unstable", report.unstable());
    });
  }

  static String refusal(String first, String second, DiagnosticException refusal) {
    return line(first, second, "error", json -> json.writeStringField("error", refusal.getMessage()));
  }

  private static void write(JsonGenerator json, Difference difference) throws IOException {
    json.writeObjectFieldStart("difference");
    json.writeStringField("output", difference.output());
    json.writeStringField("first", difference.first());
    json.writeStringField("second", difference.second());
    json.writeArrayFieldStart("inputs");
    for (Difference.Input input : difference.inputs()) {
      json.writeStartObject();
      json.writeStringField("name", input.name());
      json.writeStringField("value", input.value());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, String name, DiffReport.Ran ran) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("reached", ran.reached());
    json.writeNumberField("instructions", ran.instructions());
    json.writeEndObject();
  }

  private static String line(String first, String second, String result, Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("first", first);
      json.writeStringField("second", second);
      json.writeStringField("result", result);
      fields.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
