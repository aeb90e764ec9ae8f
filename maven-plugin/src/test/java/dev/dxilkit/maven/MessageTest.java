package dev.dxilkit.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class MessageTest {
  @Test
  void takesTheSeverityFromItsFieldAndNotFromTheText() throws IOException {
    assertThat(Message.of("{\"severity\":\"warning\",\"file\":null,\"line\":2,\"text\":\"a: error: b\\n^\"}"))
        .isEqualTo(new Message("warning", "a: error: b\n^"));
    assertThat(Message.of("{\"severity\":\"error\",\"text\":\"x\"}").isError()).isTrue();
    assertThat(Message.of("Picked up an error: option").isError()).isFalse();
  }
}
