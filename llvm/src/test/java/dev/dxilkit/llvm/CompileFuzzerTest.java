package dev.dxilkit.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dxilkit.diagnostics.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage that leaves a module well typed reaches the passes, which random bytes seldom do. */
class CompileFuzzerTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      (?<=i32 )\\d+                 | -1
      (?<=i32 )\\d+                 | 2147483647
      (?<=[^ ] )%\\w+(?=[,)])       | poison
      (?<=[^ ] )@\\.str[.\\d]*(?=\\)) | @llvm.dx.thread.id
      (?m)^!.*                      | ''
      """)
  void anExampleWithOneChangeCompilesOrIsRefused(String pattern, String replacement) {
    String text = Source.read(Path.of("../examples/saxpy.ll")).text();
    List<MatchResult> places = Pattern.compile(pattern).matcher(text).results().toList();
    assertThat(places).isNotEmpty();
    for (MatchResult place : places) {
      String changed = text.substring(0, place.start()) + replacement + text.substring(place.end());
      assertThatCode(() -> CompileFuzzer.fuzzerTestOneInput(changed.getBytes(UTF_8))).as(changed)
          .doesNotThrowAnyException();
    }
  }
}
