package dev.dxilkit.cli.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxcOutputsTest {
  private static final Cli QUIET = new Cli(0, "", "");
  private static final String SHADER = "-T ps_6_0 src/a.hlsl ";

  private Folder folder;

  @BeforeEach
  void writeShader(@TempDir Path path) throws IOException {
    folder = Folder.withShader(path);
    Files.copy(Path.of("../examples/saxpy.ll"), path.resolve("x.ll"));
  }

  @Test
  void oneRunWritesEveryOutput() throws IOException {
    assertThat(folder.compile(SHADER + "/nologo /WX /Ges /Zi /Zpc /Qstrip_reflect /Qstrip_debug /Qstrip_rootsignature "
        + "-rootsig-define ROOT /Foo/a.dxil /Fho/a.h /VnBlob /Fco/a.txt /Fdo/a.pdb "
        + "/Fre o/a.re /Frs o/a.rs /Fsh o/a.sh -MD"))
        .isEqualTo(QUIET);
    Container container = folder.container("o/a.dxil");
    assertThat(container.signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(container.parts()).extracting(Part::name).contains("ILDN").doesNotContain("STAT", "ILDB", "RTS0");
    String array = folder.text("o/a.h").replaceAll("(?s).*const unsigned char Blob\\[] = \\{|0x|[^0-9a-f]", "");
    assertThat(HexFormat.of().parseHex(array)).isEqualTo(container.toBytes());
    assertThat(folder.text("o/a.txt")).contains("define void @main()");
    assertThat(folder.compile("-dumpbin o/a.pdb").out()).contains("line:3");
    assertThat(folder.bytes("o/a.re")).asString(ISO_8859_1).startsWith("STAT");
    assertThat(folder.container("o/a.rs").parts()).extracting(Part::name).containsExactly("RTS0");
    assertThat(folder.bytes("o/a.sh")).isEqualTo(container.requirePart("HASH").data());
    assertThat(folder.text("o/a.d")).isEqualTo("o/a.dxil: src/a.hlsl src/a.hlsli\n");
  }

  @Test
  void printsTheListingIfNoOutputIsNamed() throws IOException {
    assertThat(folder.compile(SHADER + "-Fo a.dxil")).isEqualTo(QUIET);
    assertThat(folder.compile(SHADER.strip())).isEqualTo(folder.compile("-dumpbin a.dxil"));
    String text = folder.text("src/a.hlsl");
    assertThat(Cli.runIn(folder.path(), text, "compile", "-Tps_6_0", "-Isrc", "-", "-Fo", "piped")).isEqualTo(QUIET);
    assertThat(folder.bytes("piped")).isEqualTo(folder.bytes("a.dxil"));
  }

  @Test
  void preprocessesAndWritesRulesForAnyOutput() throws IOException {
    assertThat(folder.compile("-P src/a.hlsl -DSCALE=7 -MD")).isEqualTo(QUIET);
    assertThat(folder.text("src/a.i")).contains("tint * 7");
    assertThat(folder.text("src/a.d")).startsWith("src/a.i: ");
    assertThat(folder.compile(SHADER + "-M -Fh a.h").out()).isEqualTo("a.h: src/a.hlsl src/a.hlsli\n");
    assertThat(folder.path().resolve("a.h")).doesNotExist();
    assertThat(folder.compile(SHADER + "-Fh a.h -MF a.rule -H").out()).isEqualTo("; includes src/a.hlsli\n");
    assertThat(folder.text("a.rule")).startsWith("a.h: ");
    assertThat(folder.text("a.h")).contains("g_main[]");
  }

  @Test
  void aRuleNamesTheSpecificationAndReplacesNothingThatWasRead() throws IOException {
    folder.write("ops.td", "include \"dxil.td\"\ninclude \"more.td\"\n");
    folder.write("more.td", "// More ops.\n");
    assertThat(folder.compile("--spec ops.td x.ll -o x.dxil -MD")).isEqualTo(QUIET);
    assertThat(folder.text("x.d")).isEqualTo("x.dxil: x.ll ops.td more.td\n");
    for (String line : new String[] {"--spec ops.td x.ll -MF more.td", SHADER + "-MF src/a.hlsli",
        SHADER + "-Fh src/../src/a.hlsli", SHADER + "-Fe src/a.hlsl"}) {
      assertThat(folder.compile(line + " -o no.dxil").err()).contains("would overwrite an input");
    }
    assertThat(folder.text("more.td") + folder.text("src/a.hlsli")).contains("More ops", "#define");
    assertThat(folder.path().resolve("no.dxil")).doesNotExist();
  }

  @Test
  void makesSetsVerifiesAndExtractsRootSignatures() throws IOException {
    assertThat(folder.compile("-T rootsig_1_1 -E ROOT src/a.hlsl -Fo fit")).isEqualTo(QUIET);
    assertThat(folder.compile("-T rootsig_1_0 -E UNFIT src/a.hlsl -Fo unfit")).isEqualTo(QUIET);
    assertThat(folder.compile(SHADER + "-Fo a.dxil")).isEqualTo(QUIET);
    assertThat(folder.compile("-dumpbin a.dxil -verifyrootsignature fit")).isEqualTo(QUIET);
    assertThat(folder.compile("-dumpbin a.dxil -verifyrootsignature unfit").status()).isOne();
    assertThat(folder.compile("-dumpbin a.dxil -setrootsignature unfit -Fo a.dxil").status()).isOne();
    assertThat(folder.compile("-dumpbin a.dxil -setprivate x.ll -Fo a.dxil")).isEqualTo(QUIET);
    assertThat(folder.compile("-dumpbin a.dxil -setrootsignature fit -Fo a.dxil")).isEqualTo(QUIET);
    assertThat(folder.container("a.dxil").parts()).extracting(Part::name).endsWith("RTS0", "PRIV");
    assertThat(folder.container("a.dxil").signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(folder.compile("-dumpbin a.dxil -extractrootsignature -Fo again -getprivate p")).isEqualTo(QUIET);
    assertThat(folder.bytes("again")).isEqualTo(folder.bytes("fit"));
    assertThat(folder.bytes("p")).isEqualTo(folder.bytes("x.ll"));
    assertThat(folder.compile("-dumpbin a.dxil -extractrootsignature -Fo a.dxil").status()).isEqualTo(2);
  }

  @Test
  void aFailureWritesOnlyItsMessages() throws IOException {
    assertThat(folder.compile(SHADER + "-DSCALE=nothing -Fo o/a.dxil -MD -Fe o/log")).isEqualTo(new Cli(1, "", ""));
    assertThat(folder.compile(SHADER + "-Fo o/b.dxil -Frs o/b.rs").err()).contains("no RTS0");
    assertThat(folder.filesIn("o")).containsExactly("log");
    assertThat(folder.text("o/log")).contains("error:", "nothing");
  }

  @Test
  void warningsFromBehindTheFrontEndObeyTheOptionsToo() throws IOException {
    folder.write("w.hlsl", "float4 main() : SV_Target { float4 a; a.x = 1; return a; }");
    assertThat(folder.compile("-T ps_6_0 w.hlsl -Fo w -WX").err()).contains("error: the shader never writes");
    assertThat(folder.path().resolve("w")).doesNotExist();
    assertThat(folder.compile("-T ps_6_0 w.hlsl -Fo w -no-warnings")).isEqualTo(QUIET);
  }

  @Test
  void takesTheEmptyArgumentsOfUnsetVariables() {
    assertThat(Cli.runIn(folder.path(), "", "compile", "-Tps_6_0", "-I", "", "", "src/a.hlsl", "-Fo", "a"))
        .isEqualTo(QUIET);
  }

  @Test
  void shadersWithOneHashShareAPdb() throws IOException {
    folder.write("src/b.hlsl", folder.text("src/a.hlsl"));
    assertThat(folder.compile(SHADER + "src/b.hlsl -Zi -Fd pdb/ -o out")).isEqualTo(QUIET);
    assertThat(folder.filesIn("pdb")).singleElement().asString().matches("[0-9a-f]{32}\\.pdb");
  }

  @Test
  void aProfileRetargetsIr() {
    assertThat(folder.compile("-T cs_6_7 -O3 x.ll").out()).contains("!{!\"cs\", i32 6, i32 7}");
    assertThat(folder.compile("-T ps_6_6 x.ll").status()).isOne();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      x.ll -Gis                                | -Gis does not apply to LLVM IR
      x.ll -DA                                 | -D does not apply to LLVM IR
      x.ll /Od                                 | /O does not apply to LLVM IR
      x.ll -Zi                                 | -Zi does not apply to LLVM IR
      x.ll -Tcs_6_0 -mtriple=dxil              | both name the target
      src/a.hlsl -mtriple=dxil                 | does not apply to HLSL
      src/a.hlsl --filetype=asm                | does not apply to HLSL
      src/a.hlsl -spirv                        | -spirv is not supported
      src/a.hlsl -P -Fo a                      | -Fo does not apply to -P
      src/a.hlsl -Vn a                         | -Vn needs -Fh
      src/a.hlsl -Fh a -Vn a;b                 | cannot name an array
      src/a.hlsl x.ll -Fh a                    | -Fh is for one input
      src/a.hlsl --lsit a                      | did you mean '--list'
      """)
  void refusesWhatItWouldNotObey(String line, String message) {
    Cli run = folder.compile(line);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void aListingCannotBreakOutOfAHeader() {
    assertThat(CHeader.of("a", "; b/*c\n#endif".getBytes(UTF_8), new byte[] {-1, 2})).asString(UTF_8)
        .isEqualTo("#if 0\n; b/ *c\n; #endif\n#endif\n\nconst unsigned char a[] = {\n  0xff, 0x02,\n};\n");
  }
}
