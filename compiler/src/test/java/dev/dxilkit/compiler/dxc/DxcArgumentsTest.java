package dev.dxilkit.compiler.dxc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.DraftOptions.DebugInformation;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.options.WarningOptions.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DxcArgumentsTest {
  private static HlslOptions options(String line) {
    return DxcArguments.parse(line.split(" ")).hlslOptions();
  }

  @ParameterizedTest
  @EnumSource
  void readsOrRefusesEveryNameInEverySpelling(DxcOption option) {
    for (String name : option.names()) {
      for (String start : List.of("-", "/", "--")) {
        String word = start + name.replace("*", "x");
        if (option.group() == DxcOption.Group.REFUSED) {
          assertThatThrownBy(() -> DxcArguments.parse(word)).hasMessage(word + " is not supported: " + option.help());
        } else if (option.takesValue()) {
          DxcArguments parsed = DxcArguments.parse(word, "-1", word + "=2", name.equals("o") ? "-Fo3" : word + "3");
          assertThat(parsed.values(option)).as(word).containsExactly("-1", "2", "3");
        } else {
          assertThat(DxcArguments.parse(word).has(option)).as(word).isTrue();
        }
      }
    }
  }

  @Test
  void tellsPathsFromOptionsWithASlash() {
    DxcArguments parsed = DxcArguments.parse(
        List.of("/Data/a.hlsl", "/home/b.hlsl", "/Images/c.hlsl", "/I/usr/include", "/DP=a/b", "-", "--", "-Zi"),
        "/Images/c.hlsl"::equals);
    assertThat(parsed.inputs()).containsExactly("/Data/a.hlsl", "/home/b.hlsl", "/Images/c.hlsl", "-", "-Zi");
    assertThat(parsed.hlslOptions().includeFolders()).containsExactly(Path.of("/usr/include"));
    assertThat(parsed.hlslOptions().macros()).containsExactly("P=a/b");
  }

  @Test
  void movesOnlyPathsToAnotherFolder() {
    DxcArguments moved = DxcArguments.parse("a", "-Ib", "-Dc", "-Fd", "d/", "-Fc", "-").from(Path.of("f"));
    assertThat(moved.inputs()).containsExactly("f/a");
    assertThat(moved.options()).extracting(DxcArguments.Given::value).containsExactly("f/b", "c", "f/d/", "-");
  }

  @Test
  void hasDxcsDefaultsAndImplications() {
    assertThat(options("a").profile()).hasToString("cs_6_6");
    assertThat(options("a").languageVersion()).isEqualTo(2021);
    assertThat(options("/Gec").languageVersion()).isEqualTo(2016);
    assertThat(options("-Od -O3").draft().optimize()).isTrue();
    assertThat(options("-O3 /O0").draft().optimize()).isFalse();
    assertThat(options("-Tps_5_0").profile()).hasToString("ps_6_0");
    assertThat(options("-Tps_5_0").draft().legacyReservation()).isTrue();
    assertThat(options("-Tps_5_1").draft().legacyReservation()).isFalse();
    assertThat(options("-Tlib_6_x").draft().validate()).isFalse();
    assertThat(options("-Trootsig_1_0 -ERS").entries().rootSignatureMacro()).isEqualTo("RS");
    assertThat(options("/Zi -O 2 -DA -Wall -Fo out in").arguments()).containsExactly("/Zi", "-O2", "-D", "A", "-Wall");
    assertThat(options("-Qstrip_reflect").draft().reflection()).isFalse();
    assertThat(options("-Qstrip_reflect -Fre r").draft().reflection()).isTrue();
    assertThat(options("-Wno-a -Werror=b -Wno-error=c -Wd -Wno-error=a").warnings().levels())
        .isEqualTo(Map.of("a", Level.IGNORED, "b", Level.ERROR, "c", Level.NEVER_ERROR, "d", Level.WARNING));
  }

  @ParameterizedTest
  @CsvSource({"-Zi, EMBEDDED, ''", "-Zi -Fd a.pdb, SEPARATE, a.pdb", "-Zi -Fd a/ -Qembed_debug, EMBEDDED, ''",
      "-Zi -Qembed_debug -Qstrip_debug, SEPARATE, ''", "-Zs -Fd a\\, SEPARATE, ''", "-Qstrip_debug, NONE, ''"})
  void placesDebugInformation(String line, DebugInformation where, String name) {
    DraftOptions draft = options(line).draft();
    assertThat(draft.debugInformation()).isEqualTo(where);
    assertThat(draft.debugName()).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      -output                             | unknown option '-output'
      /Nonsense                           | unknown option '/Nonsense'
      -Qstrip-reflect                     | did you mean '-Qstrip_reflect'?
      -T                                  | -T needs a value
      -T ms_6_4                           | 6_5 to 6_10
      -T pixel                            | unknown profile 'pixel'
      -T lib_6_1                          | only for linking
      -O4                                 | the levels are
      -HV 2015                            | not '2015'
      -Gec -HV 2018                       | needs HLSL 2016
      -Zpr -Zpc                           | cannot be used together
      -T ps_6_1 -enable-16bit-types       | needs shader model 6.2
      -T ps_6_1 -denorm ftz               | needs shader model 6.2
      -exports f                          | needs a library
      -Fd a.pdb                           | needs -Zi
      -T ps_6_6 -validator-version 1.5    | needs -validator-version 1.6
      """)
  void namesWhatIsWrong(String line, String message) {
    assertThatThrownBy(() -> options(line)).isInstanceOf(OptionException.class).hasMessageContaining(message);
  }

  @Test
  void theManualsTableIsThisOne() throws IOException {
    StringBuilder table = new StringBuilder("| Option | Here |\n|---|---|\n");
    for (DxcOption option : DxcOption.values()) {
      table.append(option.synopses().stream().collect(joining("`, `", "| `", "` | ")))
          .append(option.group() == DxcOption.Group.REFUSED ? "Refused: " : "")
          .append(option.help().replaceAll("(?<!\\w)-[A-Za-z]([\\w=\\[\\]-]*[\\w\\]])?", "`$0`")).append(" |\n");
    }
    Path page = Path.of("../docs/dxc.md");
    String text = Files.readString(page);
    String expected = text.substring(0, text.indexOf("| Option | Here |")) + table;
    if (Boolean.getBoolean("dxilkit.update")) {
      Files.writeString(page, expected);
    }
    assertThat(Files.readString(page)).as("run the tests with -Ddxilkit.update=true to rewrite it").isEqualTo(expected);
  }
}
