package dev.dxilkit.cli.frame;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticRenderer;
import dev.dxilkit.diagnostics.Place;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** The values of {@code -fdiagnostics-format}, which every command takes. */
enum DiagnosticFormat {
  CLANG,
  MSVC,
  VI,
  /** One object to a line, for programs. */
  JSON;

  static final String OPTION = "fdiagnostics-format";

  static DiagnosticFormat named(String name) {
    for (DiagnosticFormat format : values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    throw new UsageException("-" + OPTION + " is clang, msvc, vi or json, not '" + name + "'");
  }

  String render(Diagnostic diagnostic, DiagnosticRenderer renderer) {
    return switch (this) {
      case CLANG -> renderer.render(diagnostic);
      case MSVC -> withPlaces("%s(%d,%d)", diagnostic, renderer);
      case VI -> withPlaces("%s +%d:%d", diagnostic, renderer);
      case JSON -> json(diagnostic);
    };
  }

  private static String withPlaces(String form, Diagnostic diagnostic, DiagnosticRenderer renderer) {
    Place place = diagnostic.place();
    StringBuilder text = new StringBuilder(renderer
        .render(new Diagnostic(diagnostic.severity(), diagnostic.file(), place, diagnostic.message(), List.of())));
    int start = place == null ? -1 : text.indexOf(place.toString());
    if (place != null && start >= 0) {
      text.replace(start, start + place.toString().length(),
          String.format(Locale.ROOT, form, place.source().name(), place.line(), place.column()));
    }
    for (Diagnostic note : diagnostic.notes()) {
      text.append(withPlaces(form, note, renderer));
    }
    return text.toString();
  }

  private static String json(Diagnostic diagnostic) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("severity", diagnostic.severity().name().toLowerCase(Locale.ROOT));
      json.writeStringField("file", diagnostic.file());
      if (diagnostic.place() instanceof Place place) {
        json.writeNumberField("line", place.line());
        json.writeNumberField("column", place.column());
      }
      json.writeStringField("message", diagnostic.message());
      json.writeStringField("text", diagnostic.toString());
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
