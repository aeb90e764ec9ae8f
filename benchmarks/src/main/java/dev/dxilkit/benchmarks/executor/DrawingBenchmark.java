package dev.dxilkit.benchmarks.executor;

import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.executor.Pipelines;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Draw;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.pipeline.Sampler;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A 1280x720 frame in sRGB, of which every pixel is textured and lit. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class DrawingBenchmark {
  private static final int TEXTURE_SIDE = 512;
  private static final String SOURCE = """
      Texture2D<float4> Colours : register(t0);
      SamplerState Repeating : register(s0);
      struct Surface { float4 position : SV_Position; float3 view : VIEW; float3 normal : NORMAL; float2 uv : UV; };
      Surface vs(uint id : SV_VertexID) {
        float2 corner = float2(id & 1, id >> 1) * 4 - 1;
        float w = 2 + corner.y / 2;
        Surface surface = {float4(corner * w, w - 1, w), float3(corner * w, w), float3(corner / 2, -1), corner * w};
        return surface;
      }
      float4 ps(Surface surface) : SV_Target {
        float3 normal = normalize(surface.normal);
        float3 light = normalize(float3(-0.5, 0.7, -0.6));
        float3 colour = Colours.Sample(Repeating, surface.uv).rgb * (0.1 + saturate(dot(normal, light)));
        return float4(colour + pow(saturate(dot(normal, normalize(light - normalize(surface.view)))), 60), 1);
      }
      """;

  private final List<Container> shaders = List.of(compile("vs"), compile("ps"));
  private final Pipeline pipeline = Pipeline.builder()
      .bind(BindingKind.TEXTURE_2D, 0, texture())
      .bind(BindingKind.SAMPLER, 0, Sampler.of("Repeating", Sampler.Filter.LINEAR, Sampler.Address.REPEAT))
      .draw(new Draw(
          Buffer.zeros("Frame", Format.SRGB8, 1280 * 720 * 4).withChannels(4).withExtent(new Extent(1280, 720, 1)),
          null, List.of(), null, 3))
      .build();

  private static Container compile(String stage) {
    return new Compiler()
        .compileHlsl(Path.of("frame.hlsl"), SOURCE, DxcArguments.parse("-T", stage + "_6_6", "-E", stage).hlslOptions())
        .container();
  }

  private static Buffer texture() {
    byte[] texels = new byte[TEXTURE_SIDE * TEXTURE_SIDE * 4];
    new Random(1).nextBytes(texels);
    return Buffer.ofBytes("Colours", Format.SRGB8, texels).withChannels(4)
        .withExtent(new Extent(TEXTURE_SIDE, TEXTURE_SIDE, 1));
  }

  /** A whole draw, with the decoding of its shaders. */
  @Benchmark
  public Buffer executor() {
    return Pipelines.run(pipeline, shaders, RunOptions.DEFAULT).buffer("Frame");
  }

  /** The same without the checks for races and undefined values. */
  @Benchmark
  public Buffer unchecked() {
    return Pipelines.run(pipeline, shaders, RunOptions.DEFAULT.withChecks(false)).buffer("Frame");
  }
}
