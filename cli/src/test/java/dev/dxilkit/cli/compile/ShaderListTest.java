package dev.dxilkit.cli.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderListTest {
  private Folder folder;

  @BeforeEach
  void writeShader(@TempDir Path path) throws IOException {
    folder = Folder.withShader(path);
  }

  @Test
  void eachPermutationHasTheBytesOfItsOwnCompile() throws IOException {
    folder.write("lists/all.cfg", """
        \uFEFF// ShaderMake's form, as Windows saves it
        ../src/a.hlsl -T ps -E {main,other} -D SCALE={1,0.5}\t
        #ifdef EXTRA
          #if 0
        missing.hlsl
          #else
        ../src/a.hlsl --profile ps -m 6_2 -o "sub folder" -s _x -X "-Zpr -Gis"
          #endif
        #else
        missing.hlsl
        #endif

        # DXC's form
        /T ps_6_0 ../src/a.hlsl /Fo{id}/a.bin""".replace("\n", "\r\n"));
    assertThat(folder.compile("--list lists/all.cfg -o out -D EXTRA=1")).isEqualTo(new Cli(0, "", ""));
    assertThat(folder.filesIn("out")).containsExactlyInAnyOrder("src/a_SCALE-1.dxil", "src/a_SCALE-0.5.dxil",
        "src/a_other_SCALE-1.dxil", "src/a_other_SCALE-0.5.dxil", "sub folder/a_x.dxil");
    assertSameAsAlone("out/src/a_other_SCALE-0.5.dxil", "-T ps_6_5 -E other -DSCALE=0.5");
    assertSameAsAlone("out/src/a_SCALE-1.dxil", "-T ps_6_5 -DSCALE=1");
    assertSameAsAlone("out/sub folder/a_x.dxil", "-T ps_6_2 -Zpr -Gis");
    assertSameAsAlone("lists/{id}/a.bin", "-T ps_6_0");
  }

  private void assertSameAsAlone(String output, String options) throws IOException {
    assertThat(folder.compile("src/a.hlsl -Fo alone " + options).status()).isZero();
    assertThat(folder.bytes(output)).isEqualTo(folder.bytes("alone"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      a.hlsl -Fo x -Zpq                   | src/list:2:1: error: unknown option '-Zpq'
      a.hlsl -Fo x -HV 3                  | src/list:2:1: error: -HV is
      a.hlsl -Fo x -D "A                  | src/list:2:17: error: this quote is never closed
      a.hlsl -Fo x -D A={0,1              | do not pair up
      a.hlsl -Fo ../out/first             | already written by line 1
      a.hlsl                              | this line has no output
      -Fo x                               | a line names one input
      gone.hlsl -Fo x                     | src/gone.hlsl: error: cannot read
      a.hlsl -Fo x{1,2} -DSCALE={bad}     | src/list:2:1: note: in compiling this line with 2, bad
      """)
  void aBadLineStopsNoOther(String line, String message) throws IOException {
    folder.write("src/list", "a.hlsl -Fo ../out/first\n" + line + "\na.hlsl -Fo ../out/last\n");
    Cli run = folder.compile("--list src/list -T ps_6_0");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains(message);
    assertThat(folder.filesIn("out")).containsExactlyInAnyOrder("first", "last");
  }

  @Test
  void refusesMorePermutationsThanTheLimit() throws IOException {
    folder.write("list", "src/a.hlsl" + " -DA={0,1}".repeat(70));
    assertThat(folder.compile("--list list -o out").err()).contains("more than the limit of 1000000");
  }

  @Test
  void theShadersThatTrainTheStartUpCacheCompile() {
    assertThat(Cli.run("compile", "--list", "src/main/dist/lib/training/scene.cfg", "-o", folder.path().resolve("out"),
        "-no-warnings")).isEqualTo(new Cli(0, "", ""));
  }
}
