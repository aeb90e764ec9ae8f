package dev.dxilkit.maven;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/** A line that dxilkit printed under {@code -fdiagnostics-format=json}. */
record Message(String severity, String text) {
  private static final JsonFactory JSON = new JsonFactory();

  /** A line that is no diagnostic, such as one of the JVM's own, counts as a warning. */
  static Message of(String line) throws IOException {
    String severity = "warning";
    String text = line;
    if (line.startsWith("{\"severity\"")) {
      try (JsonParser json = JSON.createParser(line)) {
        for (json.nextToken(); json.nextToken() == JsonToken.FIELD_NAME;) {
          json.nextToken();
          severity = json.currentName().equals("severity") ? json.getText() : severity;
          text = json.currentName().equals("text") ? json.getText() : text;
        }
      }
    }
    return new Message(severity, text);
  }

  boolean isError() {
    return severity.equals("error");
  }
}
