package dev.dxilkit.tablegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds damaged files to what {@link TableGenFuzzer} demands. */
class BrokenInputTest {
  private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|!?\\w+|\\?");

  @ParameterizedTest
  @MethodSource("dev.dxilkit.tablegen.Fixtures#programs")
  void aWrongTokenGivesRecordsOrALocatedError(Path file) throws IOException {
    String text = Files.readString(file);
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      MatchResult old = tokens.get(random.nextInt(tokens.size()));
      String replacement = i % 4 == 0 ? "?" : tokens.get(random.nextInt(tokens.size())).group();
      replay(text.substring(0, old.start()) + replacement + text.substring(old.end()));
    }
  }

  private static void replay(String text) {
    assertThatCode(() -> TableGenFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8))).as(text).doesNotThrowAnyException();
  }
}
