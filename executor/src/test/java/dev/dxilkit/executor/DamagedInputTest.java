package dev.dxilkit.executor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.diff.DiffOptions;
import dev.dxilkit.executor.diff.ShaderDiff;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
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
  void aDamagedShaderIsComparedOrGetsADiagnostic() {
    String text = new Kernel("""
        %a = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 1)
        call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %a)
        call void @dx.op.emitStream(i32 97, i8 0)
        emit 1
        """).stage("gs", "i32 1, !{i32 3, i32 4, i32 1, i32 3, i32 1}").text();
    damaged(text, "-1", "2").forEach(listing -> assertThatCode(() -> {
      try {
        IrModule module = IrReader.read(Source.of("damaged.ll", listing), Dialect.LLVM_3_7);
        var unused = ShaderDiff.compare(module, module, DiffOptions.DEFAULT);
      } catch (DiagnosticException expected) {
        // Refusing is as good as comparing.
      }
    }).as(listing).doesNotThrowAnyException());
  }

  @Test
  void aDamagedShaderRunsOrGetsADiagnostic() {
    damaged(PipelineFuzzer.KERNEL.text(), "-1", "undef", "%id").forEach(text -> assertThatCode(
        () -> ShaderFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8))).as(text).doesNotThrowAnyException());
  }
}
