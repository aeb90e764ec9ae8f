package dev.dxilkit.executor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Gives the fuzzers' targets each small change of a good input. */
class DamagedInputTest {
  private static final Pattern WORD = Pattern.compile("[%@]?\\b[\\w.]+");

  /** The text with one word replaced, for each word and each replacement. */
  private static Stream<String> damaged(String text, String... replacements) {
    return WORD.matcher(text).results().flatMap(word -> Stream.of(replacements)
        .map(other -> text.substring(0, word.start()) + other + text.substring(word.end())));
  }

  @Test
  void theUndamagedInputsRunToTheEnd() {
    assertThat(ShaderFuzzer.run(PipelineFuzzer.KERNEL.text().getBytes(UTF_8)).buffer("Out").ints())
        .startsWith(1 + 0x3C00, 5 + 0x3C00);
  }

  @Test
  void aDamagedPipelineRunsOrGetsADiagnostic() {
    damaged(ShaderFuzzer.PIPELINE, "0", "2147483647", "[]").forEach(text -> assertThatCode(
        () -> PipelineFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8))).as(text).doesNotThrowAnyException());
  }

  @Test
  void aDamagedShaderRunsOrGetsADiagnostic() {
    damaged(PipelineFuzzer.KERNEL.text(), "-1", "undef", "%id").forEach(text -> assertThatCode(
        () -> ShaderFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8))).as(text).doesNotThrowAnyException());
  }
}
