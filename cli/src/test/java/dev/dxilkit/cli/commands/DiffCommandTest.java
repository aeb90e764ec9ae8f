package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.diff.ShaderDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private static final String SHADER = "float4 shade(float4 c : COLOR) : SV_Target { return c * 2 + 1; }";

  @TempDir Path folder;

  private Path source(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path compiled(String name, String text) throws IOException {
    Path container = folder.resolve(name);
    Files.createDirectories(container.getParent());
    assertThat(Cli.run("compile", "-T", "ps_6_0", "-E", "shade", source("in.hlsl", text), "-Fo", container).status())
        .isZero();
    return container;
  }

  @Test
  void aSourceTakesItsProfileAndEntryPointFromTheContainerOnEitherSide() throws IOException {
    Path container = compiled("a.dxil", SHADER);
    Cli same = Cli.run("diff", source("b.hlsl", SHADER.replace("c * 2", "c + c")), container);
    assertThat(same.status()).isZero();
    assertThat(same.out()).contains(" agree on ", "ran: 100%").doesNotContain("differ ");
    Cli changed = Cli.run("diff", container, source("c.hlsl", SHADER.replace("+ 1", "- 1")));
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.out())
        .endsWith("differ in SV_Target0.x of lane 0\n  first:  1\n  second: -1\n  with all inputs 0\n");
  }

  @Test
  void foldersArePairedByNameAndAShaderThatOneLacksIsAnError() throws IOException {
    compiled("old/deep/same.dxil", SHADER);
    compiled("new/deep/same.dxil", SHADER);
    compiled("old/misfit.dxil", SHADER);
    compiled("new/misfit.dxil", SHADER.replace("COLOR", "TINT"));
    compiled("new/only.dxil", SHADER);
    source("new/notes.txt", "not a shader");
    Cli run = Cli.run("diff", "--json", folder.resolve("old"), folder.resolve("new"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines()).satisfiesExactly(
        line -> assertThat(line).contains("same.dxil", "\"result\":\"agree\""),
        line -> assertThat(line).contains("\"result\":\"error\"",
            "the input COLOR0 is linear f32x4 in the first, and missing"),
        line -> assertThat(line).contains("\"result\":\"error\"", "old/only.dxil: error: cannot read"));
  }

  @Test
  void aResourceThatMovedDoesNotFit() throws IOException {
    String shader = "Buffer<float4> Tint : register(t0); float4 shade() : SV_Target { return Tint[0]; }";
    assertThat(Cli.run("diff", compiled("a.dxil", shader), compiled("b.dxil", shader.replace("t0", "t3"))).err())
        .contains("the register of 'Tint' is t0 in the first, and t3 in the second");
  }

  @Test
  void emptyFoldersAndBadOptionsAreNoAgreement() throws IOException {
    assertThat(Cli.run("diff", folder, folder).status()).isEqualTo(1);
    Path container = compiled("a.dxil", SHADER);
    assertThat(Cli.run("diff", folder, container).status()).isEqualTo(2);
    assertThat(Cli.run("diff", "--effort", "0", container, container).status()).isEqualTo(2);
  }

  @Test
  void theAssertionFailsWithTheDifference() throws IOException {
    Container first = Container.read(Files.readAllBytes(compiled("a.dxil", SHADER)));
    Container second = Container.read(Files.readAllBytes(compiled("b.dxil", SHADER.replace("2", "3"))));
    assertThat(ShaderDiff.assertSame(first, first).first().fraction()).isEqualTo(1);
    assertThatThrownBy(() -> ShaderDiff.assertSame(first, second)).isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("differ in SV_Target0.x", "COLOR0.x of lane 0 = ");
  }
}
