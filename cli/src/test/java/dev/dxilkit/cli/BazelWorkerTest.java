package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BazelWorkerTest {
  @Test
  void answersEachRequestInItsOwnSandbox(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.td"), "include \"b.td\"");
    Files.writeString(folder.resolve("b.td"), "def B;");
    String requests = """
        {"arguments": ["tblgen", "a.td", "-o", "out"], "inputs": [{"path": "a.td"}], "requestId": 7, "sandboxDir": "%s"}
        {"arguments": ["tblgen", "a.td"]}
        """.formatted(folder.toString().replace('\\', '/'));
    var responses = new ByteArrayOutputStream();
    BazelWorker.serve(new ByteArrayInputStream(requests.getBytes(UTF_8)), responses);
    assertThat(responses.toString(UTF_8).lines()).containsExactlyInAnyOrder(
        "{\"requestId\":7,\"exitCode\":0,\"output\":\"\"}",
        "{\"requestId\":0,\"exitCode\":1,\"output\":\"a.td: error: cannot read: no such file or folder\\n\"}");
    assertThat(folder.resolve("out")).content(UTF_8).contains("def B");
  }
}
