package dev.dxilkit.compiler.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Runs the tests' HLSL, optimized and not, on the integers {@code B} at {@code u0}. */
final class Programs {
  private static final Compiler COMPILER = new Compiler();

  private Programs() {}

  static Container compile(String options, String text) {
    return COMPILER.compileHlsl(Path.of("test.hlsl"), "RWStructuredBuffer<int> B : register(u0);\n" + text,
        DxcArguments.parse(("-T cs_6_6 " + options).strip().split(" ")).hlslOptions()).container();
  }

  /** What {@code B} holds afterwards. A constant buffer at {@code b0} holds 0, 1, 2 and so on. */
  static int[] run(String options, String text, int... initial) {
    Pipeline pipeline = Pipeline.builder()
        .bind(BindingKind.RW_STRUCTURED_BUFFER, 0, Buffer.ofInts("B", initial).withStride(4))
        .bind(BindingKind.CONSTANT_BUFFER, 0, Buffer.ofInts("C", IntStream.range(0, 64).toArray()))
        .build();
    RunOptions waves = RunOptions.DEFAULT.withWaveSize(8);
    int[] optimized = ComputeShader.of(compile(options, text)).run(pipeline, waves).buffer("B").ints();
    assertThat(ComputeShader.of(compile(options + " -Od", text)).run(pipeline, waves).buffer("B").ints())
        .as("-Od of %s", text).containsExactly(optimized);
    return optimized;
  }
}
