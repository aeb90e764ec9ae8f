package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpsCommandTest {
  @Test
  void showsAnOpByVersion() {
    assertThat(Cli.run("ops", "FAbs").out()).isEqualTo("""
        FAbs (opcode 6): Absolute value of a floating-point number
          signature   T @dx.op.unary.T(i32 6, T %value)
          versions    From shader model 6.0: T is half, float, double. All stages. Attributes: nounwind readnone
                      From shader model 6.9: T is half, float, double; vectors of them. All stages. \
        Attributes: nounwind readnone
          HLSL        fmod, abs, fwidth
          intrinsics  llvm.fabs
          aliases     Abs
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6", "0x6", "fabs", "Abs", "llvm.fabs.v2f32"})
  void findsAnOpBy(String query) {
    assertThat(Cli.run("ops", query).out()).startsWith("FAbs (opcode 6)");
  }

  @Test
  void aFunctionStandsForTheOpsThatHaveItsOverload() {
    assertThat(Cli.run("ops", "dx.op.unary.f64").out().lines().map(line -> line.split(" +", -1)[1]))
        .containsExactly("FAbs", "Saturate");
    assertThat(Cli.run("ops", "dx.op.wavePrefixOp.v3f32").out()).startsWith("WavePrefixOp (opcode 121)");
    assertThat(Cli.run("ops", "--", "-2147483615").out()).startsWith("DebugBreak (opcode 2147483681)");
  }

  @Test
  void filtersByStageAndModel() {
    assertThat(Cli.run("ops").out()).hasLineCount(314);
    assertThat(Cli.run("ops", "--stage", "compute", "--shader-model", "6.5").out())
        .contains(" ThreadId ", " CreateHandle ")
        .doesNotContain(" Discard ", " DerivFineX ", " AnnotateHandle ", " FDot ");
    assertThat(Cli.run("ops", "--stage=compute", "--shader-model=6_6").out())
        .contains(" DerivFineX ", " AnnotateHandle ")
        .doesNotContain(" CreateHandle ");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      1 | WaveActivOp             | did you mean 'WaveActiveOp'?
      1 | dx.op.bufferLaod.f32    | did you mean 'dx.op.bufferLoad'?
      1 | dx.op.unary.i8          | dx.op.unary has no such overload
      1 | 226                     | no op has the opcode 226
      1 | 4294967302              | no op has the opcode 4294967302
      1 | Discard --stage compute | Discard is not available in the compute stage
      2 | --stage pixle           | did you mean 'pixel'?
      2 | --shader-model 5.1      | is not a shader model
      2 | Sin Cos                 | at most one op
      2 | Sin --diff x.td         | compares whole tables
      """)
  void refuses(int status, String arguments, String message) {
    Cli result = Cli.run((Object[]) ("ops " + arguments).split(" ", -1));
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(message);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aDiffFailsOnlyWhereSharedOpsDiffer() {
    String json = Cli.run("ops", "Sin", "--json").out();
    assertThat(Cli.runWithInput(json, "ops", "--diff", "-"))
        .isEqualTo(new Cli(0, "0 of 1 shared ops differ; 313 are only in ours, 0 only in theirs\n", ""));
    Cli changed = Cli.runWithInput(json.replace("\"Sin\"", "\"Cos\""), "ops", "--diff", "-");
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.out()).startsWith("Sin (opcode 13)\n  name\n    ours:   Sin\n    theirs: Cos\n");
  }

  @Test
  void theManualsNewOpIsListedAndLowered(@TempDir Path folder) throws IOException {
    String manual = Files.readString(Path.of("../docs/specification.md"));
    Path spec = Files.writeString(folder.resolve("divrem.td"), block(manual, "tablegen"));
    Path input = Files.writeString(folder.resolve("divrem.ll"), block(manual, "llvm"));
    assertThat(Cli.run("ops", "--spec", spec, "400").out()).startsWith("DivRem (opcode 400)");

    Cli compiled = Cli.run("compile", "--spec", spec, "--filetype=asm", input, "-o", "-");
    assertThat(compiled.err()).isEmpty();
    assertThat(compiled.out())
        .contains("call %dx.types.divrem @dx.op.divRem.i32(i32 400, i32 %a, i32 %b)", "extractvalue %dx.types.divrem")
        .doesNotContain("llvm.dx.divrem");
    assertThat(Cli.run("compile", "--filetype=asm", input, "-o", "-").status()).isEqualTo(1);
  }

  private static String block(String markdown, String language) {
    int start = markdown.indexOf('\n', markdown.indexOf("```" + language)) + 1;
    return markdown.substring(start, markdown.indexOf("```", start));
  }
}
