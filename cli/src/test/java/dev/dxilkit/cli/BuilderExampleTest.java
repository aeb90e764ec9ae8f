package dev.dxilkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuilderExampleTest {
  @Test
  void theExampleWritesASignedShaderThatComputesItsSums(@TempDir Path folder) throws IOException, InterruptedException {
    Path shader = folder.resolve("sums.dxil");
    JavaProgram.run(folder, Path.of("../examples/builder/SineSums.java"), shader.toString());
    assertThat(Container.read(Files.readAllBytes(shader)).signing()).isEqualTo(Container.Signing.SIGNED);

    Cli run = Cli.run("run", "../examples/builder/sine-sums.yaml", shader);
    assertThat(run.status()).as(run.err()).isZero();
  }
}
