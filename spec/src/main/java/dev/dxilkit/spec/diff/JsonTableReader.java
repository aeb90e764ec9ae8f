package dev.dxilkit.spec.diff;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.report.OpJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the ops of a JSON table. Unknown keys are skipped, and a key whose value is null counts as absent. */
final class JsonTableReader {
  private static final int MAX_NESTING = 64;

  private final Source source;
  private final JsonParser json;

  private JsonTableReader(Source source, JsonParser json) {
    this.source = source;
    this.json = json;
  }

  static List<OpFacts> read(Source source) {
    JsonFactory factory = JsonFactory.builder()
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
        .build();
    try (JsonParser json = factory.createParser(source.bytes())) {
      JsonTableReader reader = new JsonTableReader(source, json);
      try {
        return reader.document();
      } catch (JsonProcessingException e) {
        throw new DiagnosticException(reader.place(json.currentLocation()), "bad JSON: " + e.getOriginalMessage());
      }
    } catch (IOException e) {
      throw new DiagnosticException(source.at(0), "bad JSON: " + e.getMessage());
    }
  }

  private List<OpFacts> document() throws IOException {
    List<OpFacts> ops = null;
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw new DiagnosticException(source.at(0), "a JSON table is an object with the key 'ops'");
    }
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      json.nextToken();
      switch (key) {
        case "ops" -> ops = ops();
        case "formatVersion" -> checkFormatVersion();
        default -> json.skipChildren();
      }
    }
    if (json.nextToken() != null) {
      throw new DiagnosticException(here(), "there is more after the end of the table");
    }
    if (ops == null) {
      throw new DiagnosticException(source.at(0), "a JSON table needs the key 'ops'");
    }
    return ops;
  }

  private void checkFormatVersion() throws IOException {
    if (!json.getText().equals(Integer.toString(OpJson.FORMAT_VERSION))) {
      throw new DiagnosticException(here(),
          "this table has format version " + json.getText() + ", and this dxilkit reads " + OpJson.FORMAT_VERSION);
    }
  }

  private List<OpFacts> ops() throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw new DiagnosticException(here(), "'ops' needs an array");
    }
    Map<Long, OpFacts> ops = new LinkedHashMap<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Place place = here();
      if (!(value() instanceof Map<?, ?> object)) {
        throw new DiagnosticException(place, "'ops' needs objects");
      }
      OpFacts op;
      try {
        op = OpFacts.of(object);
      } catch (DiagnosticException e) {
        throw new DiagnosticException(place, e.diagnostics().get(0).message());
      }
      if (ops.put(op.opcode(), op) != null) {
        throw new DiagnosticException(place, "the opcode " + op.opcode() + " is repeated");
      }
    }
    return List.copyOf(ops.values());
  }

  private @Nullable Object value() throws IOException {
    return switch (json.currentToken()) {
      case START_OBJECT -> object();
      case START_ARRAY -> array();
      case VALUE_STRING -> json.getText();
      case VALUE_NUMBER_INT -> json.getLongValue();
      case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      default -> null;
    };
  }

  private Map<String, Object> object() throws IOException {
    Map<String, Object> object = new LinkedHashMap<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      json.nextToken();
      Object value = value();
      if (value != null) {
        object.put(key, value);
      }
    }
    return object;
  }

  private List<@Nullable Object> array() throws IOException {
    List<@Nullable Object> array = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      array.add(value());
    }
    return array;
  }

  private Place here() {
    return place(json.currentTokenLocation());
  }

  private Place place(JsonLocation location) {
    return source.at(Math.clamp(location.getByteOffset(), 0, source.bytes().length));
  }
}
