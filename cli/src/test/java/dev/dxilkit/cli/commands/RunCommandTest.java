package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
  private static final Path PIPELINE = Path.of("../examples/saxpy.yaml");
  private static final Path SHADER = Path.of("../examples/saxpy.ll");
  private static final String RESULT = "Data: [ 12, 14, 16, 18, 20, 22, 10, 10 ]";

  @TempDir Path folder;

  private Path changed(Path file, String from, String to) throws IOException {
    String text = Files.readString(file);
    assertThat(text).contains(from);
    return Files.writeString(folder.resolve(file.getFileName()), text.replace(from, to));
  }

  @Test
  void irAndItsContainerGiveTheSameBuffersWhateverTheFileIsCalled() {
    Path container = folder.resolve("saxpy.o");
    assertThat(Cli.run("compile", SHADER, "-o", container).status()).isZero();
    Cli run = Cli.run("run", PIPELINE, container);
    assertThat(run.out()).contains(RESULT);
    assertThat(run).isEqualTo(new Cli(0, run.out(), "")).isEqualTo(Cli.run("run", PIPELINE, SHADER));
  }

  @Test
  void readsTheShaderFromStandardInputAndWritesToAFile() throws IOException {
    Path output = folder.resolve("out.yaml");
    assertThat(Cli.runWithInput(Files.readString(SHADER), "run", PIPELINE, "-", "-o", output))
        .isEqualTo(new Cli(0, "", ""));
    assertThat(output).content(UTF_8).contains(RESULT);
  }

  @Test
  void namesAnEmptyShaderAndSwappedOperands() throws IOException {
    Path shader = Files.createFile(folder.resolve("shader"));
    assertThat(Cli.run("run", PIPELINE, shader))
        .isEqualTo(new Cli(1, "", shader + ": error: not a shader: the file is empty\n"));
    assertThat(Cli.run("compile", SHADER, "-o", shader).status()).isZero();
    assertThat(Cli.run("run", shader, PIPELINE))
        .isEqualTo(new Cli(1, "", shader + ": error: not a pipeline: the file is a container\n"));
  }

  @Test
  void aMismatchShowsTheBufferTheIndexAndBothValues() throws IOException {
    Cli run = Cli.run("run", changed(PIPELINE, "14, 16", "14, 17"), SHADER);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains(RESULT);
    assertThat(run.err()).contains("saxpy.yaml:10:5: error: result 'Saxpy' failed",
        "Y[2]: expected 17 (0x41880000), actual 16 (0x41800000)");
  }

  @Test
  void aMissingBindingNamesTheThreadAndTheInstructionAndWritesNothing() throws IOException {
    Path pipeline = changed(PIPELINE, "StructuredBuffer, DirectXBinding: {Register: 0",
        "StructuredBuffer, DirectXBinding: {Register: 1");
    Cli run = Cli.run("run", pipeline, SHADER);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("thread (0, 0, 0) of group (0, 0, 0) uses 'X' at register(t0",
        "@dx.op.rawBufferLoad");
  }

  @Test
  void theOptionOverridesThePipelinesEntryPoint() throws IOException {
    Path pipeline = changed(PIPELINE, "Entry: main", "Entry: other");
    assertThat(Cli.run("run", pipeline, SHADER).err()).contains("no entry point named 'other'");
    assertThat(Cli.run("run", pipeline, SHADER, "-E", "main").out()).contains(RESULT);
  }

  @Test
  void anEndlessLoopStopsAtTheBudgetThatTheOptionSets() throws IOException {
    Path shader = Files.writeString(folder.resolve("spin.hlsl"), """
        RWStructuredBuffer<float> Y : register(u0);
        [numthreads(1, 1, 1)] void main() { while (Y[0] > 0) Y[1] += 1; }
        """);
    assertThat(Cli.run("run", PIPELINE, shader).err()).contains("still looping after 1000000 iterations");
    assertThat(Cli.run("run", PIPELINE, shader, "--max-iterations", 50).err()).contains("after 50 iterations");
    assertThat(Cli.run("run", PIPELINE, shader, "--max-iterations", "many").status()).isEqualTo(2);
  }

  @Test
  void aWaveSizeThatNoGpuHasIsWrongUsage() {
    Cli run = Cli.run("run", PIPELINE, SHADER, "--wave-size", 12);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a wave has 4, 8, 16, 32, 64 or 128 lanes, not 12");
  }

  @Test
  void aDamagedContainerIsNotTakenForIr() throws IOException {
    Cli run = Cli.run("run", PIPELINE, Files.writeString(folder.resolve("broken.dxil"), "text"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("broken.dxil: error: ", "container");
  }
}
