package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReflectCommandTest {
  private static final String SHADER = """
      define void @main() {
        ret void
      }
      !dx.version = !{!0}
      !dx.valver = !{!1}
      !dx.shaderModel = !{!2}
      !dx.entryPoints = !{!3}
      !0 = !{i32 1, i32 0}
      !1 = !{i32 1, i32 8}
      !2 = !{!"cs", i32 6, i32 0}
      !3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 4, i32 1}}}
      """;

  @Test
  void printsTextOrJson(@TempDir Path folder) throws IOException {
    Path shader = Files.write(folder.resolve("a.dxil"), container().toBytes());
    assertThat(Cli.run("reflect", shader).out()).startsWith("Stage ").contains("threads  8, 4, 1");
    assertThat(Cli.run("reflect", shader, "--json").out()).startsWith("{").contains("\"threads\" : [ 8, 4, 1 ]");
  }

  @Test
  void listsPartsWhereTheProgramIsBroken(@TempDir Path folder) throws IOException {
    Container whole = container();
    Program broken = new Program(whole.program(Part.PROGRAM).header(), new byte[8]);
    Path shader = Files.write(folder.resolve("a.dxil"), whole.with(new Part(Part.PROGRAM, broken.toBytes())).toBytes());
    assertThat(Cli.run("reflect", shader).status()).isEqualTo(1);
    Cli parts = Cli.run("reflect", "--parts", shader);
    assertThat(parts.status()).isZero();
    assertThat(parts.out()).containsPattern("NumThreadsX +8").containsPattern("EntryFunctionName +main");
  }

  @Test
  void namesEachInputAndGoesOnAfterABadOne(@TempDir Path folder) throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.dxil"));
    Path shader = Files.write(folder.resolve("a.dxil"), container().toBytes());
    Cli run = Cli.run("reflect", empty, shader);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith(empty + ": error: ");
    assertThat(run.out()).startsWith("==> " + shader + " <==\nStage ");
  }

  private static Container container() {
    IrModule module = IrReader.read(Source.of("a.ll", SHADER), Dialect.LLVM_3_7);
    return ContainerBuilder.build(module, ShaderMetadata.read(module), BitcodeWriter.write(module), null);
  }
}
