package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dxilkit.cli.frame.Caller;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Speaks the JSON form of Bazel's protocol for persistent workers, with many requests at once, each in its sandbox. */
final class BazelWorker {
  static final String OPTION = "--persistent_worker";

  private record WorkRequest(int id, List<String> arguments, String sandbox) {}

  private final JsonGenerator responses;

  private BazelWorker(JsonGenerator responses) {
    this.responses = responses;
  }

  /** Answers requests until there are no more. */
  static void serve(InputStream in, OutputStream out) throws IOException {
    JsonFactory json = new JsonFactory();
    try (JsonParser requests = json.createParser(in);
        JsonGenerator responses = json.createGenerator(out).setRootValueSeparator(null);
        ExecutorService threads = Executors.newCachedThreadPool()) {
      BazelWorker worker = new BazelWorker(responses);
      while (requests.nextToken() == JsonToken.START_OBJECT) {
        WorkRequest request = read(requests);
        threads.execute(() -> worker.answer(request));
      }
    }
  }

  private static WorkRequest read(JsonParser json) throws IOException {
    int id = 0;
    List<String> arguments = new ArrayList<>();
    String sandbox = "";
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      json.nextToken();
      switch (json.currentName()) {
        case "requestId" -> id = json.getIntValue();
        case "sandboxDir" -> sandbox = json.getText();
        case "arguments" -> {
          while (json.nextToken() == JsonToken.VALUE_STRING) {
            arguments.add(json.getText());
          }
        }
        default -> json.skipChildren();
      }
    }
    return new WorkRequest(id, arguments, sandbox);
  }

  private void answer(WorkRequest request) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ExitStatus status = ExitStatus.BUG;
    try {
      Terminal terminal = new Terminal(InputStream.nullInputStream(), printed, printed, false, false);
      status = Main.run(request.arguments(), new Caller(terminal, Path.of(request.sandbox()), 0));
    } finally {
      respond(request.id(), status, printed.toString(UTF_8));
    }
  }

  private synchronized void respond(int id, ExitStatus status, String printed) {
    try {
      responses.writeStartObject();
      responses.writeNumberField("requestId", id);
      responses.writeNumberField("exitCode", status.code());
      responses.writeStringField("output", printed);
      responses.writeEndObject();
      responses.writeRaw('\n');
      responses.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
