package dev.dxilkit.llvm.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import dev.dxilkit.llvm.TestCompiler;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A shader's unit tests, as a user would write them. */
class SaxpyExampleTest {
  private static final Path EXAMPLES = Path.of("..", "examples");
  private static final ComputeShader SAXPY = ComputeShader
      .of(new TestCompiler().compile(Source.read(EXAMPLES.resolve("saxpy.ll"))).container());

  @Test
  void scalesAndAddsUpToTheCount() {
    Pipeline pipeline = Pipeline.builder()
        .bind(BindingKind.CONSTANT_BUFFER, 0, Buffer.ofInts("Constants", Float.floatToIntBits(3), 2))
        .bind(BindingKind.STRUCTURED_BUFFER, 0, Buffer.ofFloats("X", 1, 2, 3))
        .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.ofFloats("Y", 10, 20, 30))
        .build();
    assertThat(SAXPY.run(pipeline).buffer("Y").floats()).containsExactly(13, 26, 30);
  }

  @Test
  void givesTheResultsOfItsPipelineFile() {
    assertThat(SAXPY.run(PipelineReader.read(EXAMPLES.resolve("saxpy.yaml"))).mismatches()).isEmpty();
  }
}
