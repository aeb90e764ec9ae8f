package dev.dxilkit.hlsl.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FuzzTargetsTest {
  private static final String SHADER =
      """
          #define TWICE(x) ((x) * 2)
          #if defined(TWICE) && __LINE__ > 1
          template <typename T> struct S { T a[2]; uint b : 3; T sum() { return a[0] + a[1]; } };
          #endif
          export float f(float x) { S<float> s = { x, TWICE(x), 1 }; for (int i = 0; i < x; i++) s.a[i & 1]++; return s.sum(); }
          """;

  @Test
  void aShaderThatLacksAnyOneCharacterIsCompiledOrRefused() {
    for (int i = 0; i < SHADER.length(); i++) {
      assertPasses(SHADER.substring(0, i) + SHADER.substring(i + 1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"struct S { int : A; };", "#include \"self\"", "#if (", "template <"})
  void theKeptCasesAreRefused(String text) {
    assertPasses(text);
  }

  /** Spaces at the end make the targets try each of their options. */
  private static void assertPasses(String text) {
    for (int spaces = 0; spaces < 4; spaces++) {
      byte[] bytes = (text + " ".repeat(spaces)).getBytes(UTF_8);
      assertThatNoException().as(text).isThrownBy(() -> {
        PreprocessorFuzzer.fuzzerTestOneInput(bytes);
        ParserFuzzer.fuzzerTestOneInput(bytes);
      });
    }
  }
}
