package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisAndAsCommandTest {
  private static final String SHADER = """
      target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
      target triple = "dxil-ms-dx"
      @count = addrspace(3) global i32 undef
      define void @main() {
        store i32 1, i32 addrspace(3)* @count
        call void @dx.op.barrier(i32 80, i32 9)
        ret void
      }
      declare void @dx.op.barrier(i32, i32) noduplicate nounwind
      !dx.version = !{!0}
      !dx.valver = !{!1}
      !dx.shaderModel = !{!2}
      !dx.entryPoints = !{!3}
      !0 = !{i32 1, i32 0}
      !1 = !{i32 1, i32 8}
      !2 = !{!"cs", i32 6, i32 0}
      !3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 1, i32 1}}}
      """;

  private final Path folder;
  private final Path output;

  DisAndAsCommandTest(@TempDir Path folder) {
    this.folder = folder;
    this.output = folder.resolve("out.dxil");
  }

  private Container written() throws IOException {
    return Container.read(Files.readAllBytes(output));
  }

  @Test
  void assemblesSignsAndLists() throws IOException {
    assertThat(Cli.runWithInput(SHADER, "as", "-", "-o", output)).isEqualTo(new Cli(0, "", ""));
    assertThat(written().signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(Cli.run("dis", output).out()).contains("(i32 80, i32 9)  ; Barrier(barrierMode)\n");
  }

  @Test
  void anInvalidModuleNeedsVdAndStaysUnsigned() throws IOException {
    String invalid = SHADER.replace("i32 9", "i32 0");
    Cli refused = Cli.runWithInput(invalid, "as", "-", "-o", output);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).startsWith("<stdin>:6:3: error: ");
    assertThat(output).doesNotExist();

    assertThat(Cli.runWithInput(invalid, "as", "-Vd", "-", "-o", output).status()).isZero();
    assertThat(written().signing()).isEqualTo(Container.Signing.UNSIGNED);
  }

  @Test
  void aLibraryIsSignedUnlessItWouldLoseSubobjects() throws IOException {
    String library = SHADER.replace("!\"cs\", i32 6, i32 0", "!\"lib\", i32 6, i32 3")
        .replace("!0 = !{i32 1, i32 0}", "!0 = !{i32 1, i32 3}")
        .replaceAll("!3 = .*", "!3 = !{null, !\"\", null, null, null}");
    assertThat(Cli.runWithInput(library + "; Subobjects:\n", "as", "-", "-o", output).err())
        .contains("error: the listing names subobjects but does not hold them");
    assertThat(output).doesNotExist();
    assertThat(Cli.runWithInput(library, "as", "-", "-o", output)).isEqualTo(new Cli(0, "", ""));
    assertThat(written().signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(written().part("RDAT")).isNotNull();
  }

  @Test
  void assemblesBareBitcode() throws IOException {
    Cli.runWithInput(SHADER, "as", "-", "-o", output);
    Path bitcode = Files.write(folder.resolve("bare.bc"), written().program("DXIL").bitcode());
    assertThat(Cli.run("as", bitcode, "-o", folder.resolve("again.dxil")).status()).isZero();
    assertThat(folder.resolve("again.dxil")).hasSameBinaryContentAs(output);
  }

  @Test
  void eachCommandNamesTheOthersInput() {
    Cli.runWithInput(SHADER, "as", "-", "-o", output);
    assertThat(Cli.run("as", output, "-o", "-").err()).endsWith("error: not a listing: the file is a container\n");
    assertThat(Cli.runWithInput(SHADER, "dis", "-"))
        .isEqualTo(new Cli(1, "", "<stdin>: error: not a DXIL container: the file is text\n"));
  }

  @Test
  void extractsAPart() {
    Cli.runWithInput(SHADER, "as", "-", "-o", output);
    assertThat(Cli.run("dis", "--part", "SFI0", output).out()).isEqualTo("\0".repeat(8));
    assertThat(Cli.run("dis", "--part", "RTS0", output).err()).contains("has no RTS0 part; it has ", "PSV0");
  }

  @Test
  void listsBrokenBitcodeAndKeepsTheOldOutput() throws IOException {
    IrModule module = Listing.read(Source.of("shader", SHADER)).module();
    module.functions().getFirst().instructions().getFirst().setOperand(0, Constants.f32(1));
    Path broken = Files.write(folder.resolve("broken.bc"), BitcodeWriter.write(module));
    Path listing = Files.writeString(folder.resolve("old.txt"), "old");

    Cli run = Cli.run("dis", broken, "-o", listing);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("function 'main'", "INST_STORE", "expected float addrspace(3)*, found i32");
    assertThat(listing).hasContent("old");
    assertThat(folder.resolve("old.partial.txt")).content().contains("@count\n; ^^^ error: ", "ret void");
  }
}
