package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.dxil.container.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsCommandTest {
  private final Path folder;
  private final Path shader;

  PartsCommandTest(@TempDir Path folder) {
    this.folder = folder;
    this.shader = folder.resolve("tint.dxil");
    assertThat(Cli.run("as", "../examples/tint.txt", "-o", shader).status()).isZero();
  }

  @Test
  void editsInPlaceAndSignsAgain() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "hello");
    assertThat(Cli.run("parts", shader, "--strip", "ILDB", "--set", "PRIV=" + notes, "-o", shader))
        .isEqualTo(new Cli(0, "", ""));
    assertThat(Cli.run("parts", shader).out()).contains("SFI0 (8 bytes)\n", "PRIV (5 bytes)\n").doesNotContain("ILDB");
    assertThat(Cli.run("parts", shader, "--extract", "PRIV").out()).isEqualTo("hello");
    assertThat(Container.read(Files.readAllBytes(shader)).signing()).isEqualTo(Container.Signing.SIGNED);
  }

  @Test
  void takesAPartFromAnotherContainer() throws IOException {
    Path bare = folder.resolve("bare.dxil");
    Cli.run("parts", shader, "--strip", "RTS0", "-o", bare);
    assertThat(Cli.run("parts", bare, "--set", "RTS0=" + shader, "-o", bare).status()).isZero();
    assertThat(Container.read(Files.readAllBytes(bare)).parts())
        .containsExactlyInAnyOrderElementsOf(Container.read(Files.readAllBytes(shader)).parts());
  }

  @Test
  void anEditThatBreaksTheContainerLeavesItAlone() throws IOException {
    byte[] before = Files.readAllBytes(shader);
    Cli run = Cli.run("parts", shader, "--strip", "PSV0", "-o", shader);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("lacks part PSV0");
    assertThat(shader).hasBinaryContent(before);
  }

  @Test
  void aMistypedNameIsWrongUsage() {
    assertThat(Cli.run("parts", shader, "--strip", "stat", "-o", shader).status()).isEqualTo(2);
  }
}
