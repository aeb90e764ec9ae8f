package dev.dxilkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuilderExampleTest {
  @Test
  void theExampleWritesASignedShaderThatComputesItsSums(@TempDir Path folder) throws IOException, InterruptedException {
    Path shader = folder.resolve("sums.dxil");
    String libraries = System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
    Process java = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", libraries,
        "../examples/builder/SineSums.java", shader.toString()).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.waitFor()).as(output).isZero();
    assertThat(Container.read(Files.readAllBytes(shader)).signing()).isEqualTo(Container.Signing.SIGNED);

    Cli run = Cli.run("run", "../examples/builder/sine-sums.yaml", shader);
    assertThat(run.status()).as(run.err()).isZero();
  }
}
