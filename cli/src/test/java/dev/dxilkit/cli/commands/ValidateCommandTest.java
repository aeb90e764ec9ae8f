package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.listing.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
  private static final String VALID = """
      target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
      target triple = "dxil-ms-dx"
      define void @main() {
        %1 = udiv i32 6, 2
        ret void
      }
      !dx.version = !{!0}
      !dx.valver = !{!0}
      !dx.shaderModel = !{!1}
      !dx.entryPoints = !{!2}
      !0 = !{i32 1, i32 0}
      !1 = !{!"cs", i32 6, i32 0}
      !2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 1, i32 1, i32 1}}}
      """;
  private static final String INVALID = VALID.replace("6, 2", "6, 0");
  private static final String INVALID_WITH_LINES = VALID.replace("6, 2", "6, 0, !dbg !6") + """
      !llvm.dbg.cu = !{!3}
      !llvm.module.flags = !{!7}
      !3 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !4, subprograms: !{!5})
      !4 = !DIFile(filename: "shader.hlsl", directory: "")
      !5 = !DISubprogram(name: "main", scope: !4, file: !4, line: 2, function: void ()* @main)
      !6 = !DILocation(line: 7, column: 3, scope: !5)
      !7 = !{i32 2, !"Debug Info Version", i32 3}
      """;

  @TempDir Path folder = Path.of("");

  private static Container assemble(String listing) {
    return Listing.read(Source.of("listing", listing)).assemble();
  }

  private Path file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  @Test
  void carriageReturnsAloneLeaveAFindingOnItsLine() {
    Cli run = Cli.runWithInput(INVALID.replace('\n', '\r'), "validate", "-");
    assertThat(run).isEqualTo(Cli.runWithInput(INVALID, "validate", "-"));
    assertThat(run.err()).containsPattern("^<stdin>:[2-9]:");
  }

  @Test
  void signsAValidContainerAndSaysHowManyRulesItChecked() throws IOException {
    Path signed = folder.resolve("signed.dxil");
    Cli run = Cli.run("validate", file("a.dxil", assemble(VALID).toBytes()), "-o", signed);
    assertThat(run.status()).isZero();
    assertThat(run.out()).containsPattern("a.dxil: valid \\(\\d+ of DXC's 304 rules checked\\)");
    assertThat(Files.readAllBytes(signed)).isEqualTo(assemble(VALID).signed().toBytes());
  }

  @Test
  void namesTheRuleFunctionInstructionAndHlslLineAndWritesNothing() throws IOException {
    Path signed = folder.resolve("signed.dxil");
    Cli run = Cli.run("validate", file("a.dxil", assemble(INVALID_WITH_LINES).toBytes()), "-o", signed);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(
        "a.dxil: error: in function main: the divisor is the constant 0 [INSTR.NOUDIVBYZERO]",
        "note: at %1 = udiv i32 6, 0", "note: compiled from shader.hlsl:7:3");
    assertThat(signed).doesNotExist();
  }

  @Test
  void givesTheHlslLineOfAFunctionForAFaultInItsSettings() throws IOException {
    String listing = INVALID_WITH_LINES.replace("6, 0, !dbg", "6, 2, !dbg").replace("i32 1, i32 1}", "i32 1, i32 65}");
    assertThat(Cli.run("validate", file("a.dxil", assemble(listing).toBytes())).err())
        .contains("SM.THREADGROUPCHANNELRANGE", "note: compiled from shader.hlsl:2");
  }

  @Test
  void pointsIntoAListingHoweverItWasSaved() {
    Cli run = Cli.runWithInput("\uFEFF" + INVALID.replace("\n", "\r\n").strip(), "validate", "-");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("<stdin>:4:").contains("INSTR.NOUDIVBYZERO");
  }

  @Test
  void takesBareBitcodeButDoesNotSignIt() throws IOException {
    Path bitcode = file("a.bc", assemble(VALID).program(Part.PROGRAM).bitcode());
    assertThat(Cli.run("validate", bitcode).status()).isZero();
    assertThat(Cli.run("validate", bitcode, "-o", folder.resolve("out")).err()).contains("signs only containers");
    assertThat(Cli.run("validate", file("b.bc", assemble(INVALID).program(Part.PROGRAM).bitcode())).err())
        .contains("INSTR.NOUDIVBYZERO");
  }

  @Test
  void printsOneLineOfJsonForEachInputEvenAnUnreadableOne() throws IOException {
    Cli run = Cli.run("validate", "--json", file("good.dxil", assemble(VALID).toBytes()),
        file("empty.dxil", new byte[0]), file("bad.dxil", assemble(INVALID).signed().toBytes()));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines()).satisfiesExactly(
        line -> assertThat(line).contains("\"valid\":true,\"digest\":\"unsigned\"", "\"findings\":[]"),
        line -> assertThat(line).contains("\"valid\":false,\"error\":", "empty"),
        line -> assertThat(line).contains("\"valid\":false,\"digest\":\"signed\"", "\"rule\":\"INSTR.NOUDIVBYZERO\"",
            "\"function\":\"main\",\"instruction\":\"%1 = udiv i32 6, 0\""));
  }

  @Test
  void givesOneMessageForAFileOfAnotherKind() throws IOException {
    assertRefused(new byte[0], "empty");
    assertRefused(new byte[] {3, 2, 0x23, 7, 0, 0, 1, 0}, "SPIR-V");
    assertRefused(Arrays.copyOf(assemble(VALID).toBytes(), 100), "offset 100");
    assertRefused(Container.of(List.of(new Part("SHEX", new byte[8]))).toBytes(), "shader model 5");
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Cli run = Cli.run("validate", file("input", bytes));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err().lines()).singleElement().asString().contains(cause);
  }
}
