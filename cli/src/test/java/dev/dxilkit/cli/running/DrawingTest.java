package dev.dxilkit.cli.running;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.executor.image.Png;
import dev.dxilkit.executor.pipeline.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
  @TempDir Path folder;

  /** Draws corners of x, y, z, w and a value, into one float for each pixel. The body sees {@code p} and {@code v}. */
  private Cli draw(int width, int height, String corners, String mode, String body, Object... options) {
    return new Scene(folder).run(
        """
            Shaders: [ { Stage: Vertex, Entry: vs }, { Stage: Pixel, Entry: ps } ]
            Buffers:
              - { Name: Corners, Format: Float32, Data: [ %s ] }
              - { Name: Count, Format: Int32, Stride: 4, FillSize: 4 }
              - { Name: Target, Format: Float32, FillSize: %d, FillValue: -1, OutputProps: { Width: %d, Height: %d } }
            Bindings:
              VertexBuffer: Corners
              VertexAttributes:
                - { Name: POSITION, Format: Float32, Channels: 4, Offset: 0 }
                - { Name: VALUE1, Format: Float32, Channels: 1, Offset: 16 }
              RenderTarget: Target
            DescriptorSets: [ { Resources: [ { Name: Count, Kind: RWStructuredBuffer, DirectXBinding: { Register: 1, Space: 0 } } ] } ]
            """
            .formatted(corners, 4 * width * height, width, height),
        """
            RWStructuredBuffer<int> Count : register(u1);
            void vs(float4 at : POSITION, float given : VALUE1, out float4 p : SV_Position, out float v : V) { p = at; v = given; }
            float ps(float4 p : SV_Position, %s float v : V, bool front : SV_IsFrontFace) : SV_Target { %s }
            """
            .formatted(mode, body),
        options);
  }

  private static String full(double z, int value) {
    return "-1,-1,%s,1,%d, -1,3,%1$s,1,%2$d, 3,-1,%1$s,1,%2$d".formatted(z, value);
  }

  @Test
  void anEdgeThroughCentresBelongsToTheTriangleBelowOrRightOfIt() {
    // A square from centre to centre, cut along a diagonal that runs through centres too.
    String halves = "-.75,.75,0,1,1, .25,.75,0,1,1, -.75,-.25,0,1,1,  .25,.75,0,1,2, .25,-.25,0,1,2, -.75,-.25,0,1,2";
    Cli run = draw(4, 4, halves, "", "InterlockedAdd(Count[0], 1); return v;");
    assertThat(Scene.data(run)).isEqualTo("1, 1, -1, -1, 1, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1");
    assertThat(run.out()).contains("Data: [ 4 ]");
  }

  @Test
  void theNearestWinsInEitherOrderAndOfEqualOnesTheFirst() {
    assertThat(Scene.data(draw(1, 1, full(0.5, 1) + "," + full(0.25, 2) + "," + full(0.25, 3) + "," + full(0.75, 4), "",
        "return v;"))).isEqualTo("2");
  }

  @Test
  void aDiscardedPixelLeavesNoDepth() {
    assertThat(Scene.data(draw(1, 1, full(0.25, 1) + "," + full(0.5, 2), "", "clip(v - 1.5); return v;")))
        .isEqualTo("2");
  }

  @Test
  void whatLiesBeforeTheNearPlaneOrBeyondTheFarOneIsCut() {
    assertThat(Scene.data(draw(4, 1, "-1,-1,-0.5,1,7, -1,3,-0.5,1,7, 3,-1,3.5,1,7", "", "return p.z;")))
        .isEqualTo("-1, 0.25, 0.75, -1");
  }

  @Test
  void aTriangleThatReachesBehindTheEyeKeepsItsPerspective() {
    // A floor at y = -1, seen at y / w = -0.25 and -0.75. Its value is its distance.
    assertThat(Scene.data(draw(1, 4, "-90,-1,-5.1,-5,-5, 90,-1,-5.1,-5,-5, 0,-1,89.9,90,90", "",
        "return round(v * 30) + (abs(p.w - v) > 0.01);"))).isEqualTo("-1, -1, 120, 40");
  }

  @ParameterizedTest
  @CsvSource({"linear, 200", "noperspective, 150", "nointerpolation, 600"})
  void eachModeOfInterpolationHasItsOwnValue(String mode, String expected) {
    // The centre's weights on the screen are 1/4, 1/4 and 1/2, and over w they are 1/3 each.
    assertThat(Scene.data(draw(1, 1, "-1,-1,0,1,6, 1,-1,0,1,0, 0,2,0,2,0", mode, "return round(v * 100);")))
        .isEqualTo(expected);
  }

  @Test
  void helperLanesGiveALonePixelItsDerivativesAndWriteNothing() {
    Cli run =
        draw(1, 1, "-1,-1,0,1,0, -1,3,0,1,0, 3,-1,0,1,8", "", "InterlockedAdd(Count[0], 1); return ddx(v) + front;");
    assertThat(Scene.data(run)).isEqualTo("5");
    assertThat(run.out()).contains("Data: [ 1 ]");
  }

  @Test
  void pixelsRaceTooAndCanBeTraced() {
    assertThat(draw(2, 1, full(0, 1), "", "Count[0] = p.x; return 0;").err())
        .contains("pixel (1, 0) of triangle 0 writes element 0 of 'Count'", "in a race with pixel (0, 0)");
    assertThat(draw(2, 2, full(0, 3), "", "return v * p.x;", "--trace", "1,0").err())
        .startsWith("pixel (1, 0) of triangle 0:\n").endsWith("4.5\n");
  }

  @Test
  void theExampleDrawsTheManualsPicture() throws IOException {
    Path picture = folder.resolve("torus.png");
    assertThat(Cli.run("run", "../examples/torus.yaml", "../examples/torus.hlsl", "-r", "Picture", "-o", picture))
        .isEqualTo(new Cli(0, "", ""));
    byte[] drawn = Png.read("Drawn", Format.UINT8, 4, Files.readAllBytes(picture)).bytes();
    byte[] shown = Png.read("Shown", Format.UINT8, 4, Files.readAllBytes(Path.of("../docs/torus.png"))).bytes();
    assertThat(drawn).hasSameSizeAs(shown);
    assertThat(
        IntStream.range(0, drawn.length).filter(i -> Math.abs((drawn[i] & 0xFF) - (shown[i] & 0xFF)) > 2).count())
        .isLessThan(1000);
  }
}
