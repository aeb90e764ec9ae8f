package dev.dxilkit.dxil.validation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.dxil.validation.rules.Rule;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What validating one file found.
 *
 * @param container the file, if it is a container
 * @param text the file, if it is a listing
 */
public record Report(String file, List<Finding> findings, @Nullable Container container, @Nullable Source text) {
  /** Copies the findings. */
  public Report {
    findings = List.copyOf(findings);
  }

  /** Whether no finding is an error. */
  public boolean isValid() {
    return Finding.allPass(findings);
  }

  /** The report as one line of JSON. */
  public String toJson() {
    return json(null);
  }

  /** One line of JSON, in the same form, for a file that could not be read. */
  public static String refusalToJson(String file, DiagnosticException refusal) {
    return new Report(file, List.of(), null, null).json(refusal.diagnostics().getFirst());
  }

  private String json(@Nullable Diagnostic refusal) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
      json.writeStartObject();
      json.writeStringField("file", file);
      json.writeBooleanField("valid", refusal == null && isValid());
      optional(json, "error", refusal == null ? null : refusal.message());
      if (refusal != null && refusal.place() instanceof Place place) {
        json.writeNumberField("line", place.line());
      }
      optional(json, "digest", container == null ? null : container.signing().name().toLowerCase(Locale.ROOT));
      json.writeNumberField("rulesChecked", refusal == null ? Rule.values().length : 0);
      json.writeNumberField("rulesInDxc", Rule.values().length);
      json.writeArrayFieldStart("findings");
      for (Finding finding : findings) {
        write(json, finding);
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line + "\n";
  }

  private void write(JsonGenerator json, Finding finding) throws IOException {
    json.writeStartObject();
    json.writeStringField("rule", finding.rule().dxcName());
    json.writeStringField("severity", finding.severity().name().toLowerCase(Locale.ROOT));
    json.writeStringField("message", finding.message());
    optional(json, "function", finding.function());
    optional(json, "instruction", finding.instruction());
    optional(json, "source", finding.sourceLocation());
    if (text != null && finding.offset() >= 0) {
      json.writeNumberField("line", text.at(finding.offset()).line());
    }
    json.writeEndObject();
  }

  private static void optional(JsonGenerator json, String name, @Nullable String value) throws IOException {
    if (value != null) {
      json.writeStringField(name, value);
    }
  }
}
