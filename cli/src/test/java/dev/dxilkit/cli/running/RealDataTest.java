package dev.dxilkit.cli.running;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.executor.image.Png;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealDataTest {
  @TempDir Path folder;

  /** Stores an expression of {@code T} and {@code S} as a float. */
  private Cli read(String buffer, String kind, String expression) {
    return new Scene(folder).run("""
        Buffers:
          - { Name: T, %s }
          - { Name: Out, Format: Float32, Stride: 4, FillSize: 4 }
        Samplers: [ { Name: S, MipFilter: Linear } ]
        DescriptorSets:
          - Resources:
              - { Name: T, Kind: %s, DirectXBinding: { Register: 0, Space: 0 } }
              - { Name: S, Kind: Sampler, DirectXBinding: { Register: 0, Space: 0 } }
              - { Name: Out, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
        """.formatted(buffer, kind), """
        %s<float4> T : register(t0);
        SamplerState S : register(s0);
        RWStructuredBuffer<float> Out : register(u0);
        [numthreads(1, 1, 1)] void main() { Out[0] = %s; }
        """.formatted(kind, expression));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {
      "Texture1D | Width: 12, Height: 1 | T.SampleLevel(S, 0.25, 0).r | 2.5",
      "Texture1DArray | Width: 4, Height: 1, Layers: 3 | T.SampleLevel(S, float2(0.5, 1.6), 0).r | 9.5",
      "Texture2DArray | Width: 2, Height: 1, Layers: 4, MipLevels: 2 | T.Load(int4(0, 0, 2, 1)).r | 8",
      "Texture2DArray | Width: 2, Height: 1, Layers: 4, MipLevels: 2 | T.SampleLevel(S, float3(0, 0, 1), 0.5).r | 4",
      "Texture3D | Width: 2, Height: 2, Depth: 3 | T[uint3(1, 0, 2)].r | 9",
      "Texture3D | Width: 2, Height: 3, Depth: 2 | T.SampleLevel(S, float3(0.5, 0.5, 0.5), 0).r | 5.5",
      "TextureCubeArray | Width: 1, Height: 1, Layers: 12 | T.SampleLevel(S, float4(0, -3, 0, 1), 0).r | 9",
      "TextureCubeArray | Width: 1, Height: 1, Layers: 12 | T.SampleLevel(S, float4(1, 0, 1, 0), 0).r | 2"})
  void eachKindOfTextureFindsItsTexels(String kind, String size, String expression, String expected) {
    String buffer = "Format: Float32, Data: [ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 ], OutputProps: { " + size + " }";
    assertThat(Scene.data(read(buffer, kind, expression))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"'1, 0.5, 0.5', 0", "'-1, 0.5, 0.5', 5", "'0.5, 1, 0.5', 11", "'0.5, -1, 0.5', 13", "'0.5, 0.5, 1', 17",
      "'0.5, 0.5, -1', 20"})
  void aCubesFacesLieAsInDirect3d(String direction, String expected) {
    String texels = IntStream.range(0, 24).boxed().toList().toString();
    assertThat(Scene.data(read("Format: Float32, Data: " + texels + ", OutputProps: { Width: 2, Height: 2, Layers: 6 }",
        "TextureCube", "T.SampleLevel(S, float3(" + direction + "), 0).r"))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"UNorm8, Channels: 4 | 4 | 0, 128, 255, 64",
      "SNorm8, Channels: 4 | 4 | -127, 64, 127, 32",
      "UNorm16, Channels: 4 | 8 | 0, 32768, 65535, 16384", "SRGB8, Channels: 4 | 4 | 0, 188, 255, 64",
      "RGB10A2UNorm | 4 | 0x7FF80000", "RG11B10Float | 4 | 0x801C0000"})
  void aStoreEncodesEachFormat(String format, int bytes, String stored) {
    assertThat(Scene.data(new Scene(folder).run("""
        Buffers: [ { Name: T, Format: %s, FillSize: %d } ]
        DescriptorSets: [ { Resources: [ { Name: T, Kind: RWBuffer, DirectXBinding: { Register: 0, Space: 0 } } ] } ]
        """.formatted(format, bytes), """
        RWBuffer<float4> T : register(u0);
        [numthreads(1, 1, 1)] void main() { T[0] = float4(-3, 0.5, 2, 0.25); }
        """))).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"UNorm8 | 51 | r | 200", "SNorm8 | -128 | r | -1000", "SRGB8 | 188 | r | 503",
      "RGB10A2UNorm | 0x80000000 | a | 667", "RG11B10Float | 0x801C0000 | g | 500"})
  void aLoadDecodesEachFormat(String format, String data, String channel, String thousandths) {
    assertThat(Scene.data(read("Format: " + format + ", Data: [ " + data + " ]", "Buffer",
        "round(1000 * T[0]." + channel + ")"))).isEqualTo(thousandths);
  }

  @Test
  void aTextureComesFromAPngFileAndABadFileIsNamed() throws IOException {
    Files.write(folder.resolve("t.png"), Png.write(Buffer.ofBits("T", Format.UNORM16, 0, 0, 0, 0, 1, 0x1234, 3, 0xFFFF)
        .withChannels(4).withExtent(new Extent(1, 2, 1))));
    assertThat(Scene.data(read("Format: Float32, File: t.png", "Texture2D", "round(T[uint2(0, 1)].g * 65535)")))
        .isEqualTo("4660");
    Files.writeString(folder.resolve("t.png"), "no picture");
    assertThat(read("Format: UNorm8, File: t.png", "Texture2D", "0").err()).startsWith("p.yaml:2:")
        .contains("'t.png': not a PNG file");
    assertThat(read("Format: UNorm8, File: gone.bin", "Buffer", "0").err()).contains("p.yaml:2:",
        "'gone.bin': cannot read");
  }

  @Test
  void dispatchesFollowEachOtherFromOneFileToAnother() throws IOException {
    Files.write(folder.resolve("in.bin"), Buffer.ofInts("In", 1, 2, 3, 4).bytes());
    String pipeline = """
        Shaders:
          - { Stage: Compute, Entry: reverse, DispatchSize: [ 4, 1, 1 ] }
          - Stage: Compute
            Entry: square
            DispatchSize: [ 3, 1, 1 ]
            Resources:
              - { Name: B, Kind: StructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
              - { Name: "true", Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
        Buffers:
          - { Name: "true", Format: Int32, Stride: 4, File: in.bin }
          - { Name: B, Format: Int32, Stride: 4, FillSize: 16 }
        DescriptorSets:
          - Resources:
              - { Name: "true", Kind: StructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
              - { Name: B, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
        """;
    String shader = """
        StructuredBuffer<int> In : register(t0);
        RWStructuredBuffer<int> Out : register(u0);
        [numthreads(1, 1, 1)] void reverse(uint i : SV_GroupID) { Out[i] = In[3 - i]; }
        [numthreads(1, 1, 1)] void square(uint i : SV_GroupID) { Out[i] = In[i] * In[i]; }
        """;
    Scene scene = new Scene(folder);
    assertThat(scene.run(pipeline, shader, "-r", "true").out()).contains("Name: \"true\"", "[ 16, 9, 4, 4 ]");
    assertThat(scene.run(pipeline, shader, "-r", "true", "-o", folder.resolve("out.bin")).status()).isZero();
    assertThat(folder.resolve("out.bin")).hasBinaryContent(Buffer.ofInts("Out", 16, 9, 4, 4).bytes());
    assertThat(scene.run(pipeline, shader, "-r", "B", "-o", folder.resolve("in.bin")).status()).isNotZero();
    assertThat(folder.resolve("in.bin")).hasBinaryContent(Buffer.ofInts("In", 1, 2, 3, 4).bytes());
  }

  @Test
  void aMinimumPrecisionIntegerIsStoredWithTheSignOfItsField() {
    assertThat(Scene.data(new Scene(folder).run(Scene.ONE_BUFFER.replace("GROUPS", "1"), """
        struct Pair { min16uint u; min16int s; };
        RWStructuredBuffer<Pair> Out : register(u0);
        [numthreads(1, 1, 1)] void main() { Out[0].u = Out[1].u - 4; Out[0].s = Out[1].s - 5; }
        """, "-T", "cs_6_0"))).isEqualTo("65535, -1, 3, 4");
  }
}
