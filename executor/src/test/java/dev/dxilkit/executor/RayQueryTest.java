package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RayQueryTest {
  /** A triangle that is clockwise from below, placed 3 and then 2 along z. */
  private static final String PIPELINE = """
      Buffers:
        - { Name: Corners, Format: Float32, Data: [ 0, 0, 0,  0, 4, 0,  4, 0, 0 ] }
        - { Name: Out, Format: Float32, FillSize: 8 }
      AccelerationStructures:
        BLAS:
          - { Name: Triangle, Triangles: [ { VertexBuffer: Corners, VertexCount: 3, Opaque: OPAQUE } ] }
        TLAS:
          - Name: Scene
            Instances:
              - { BLAS: Triangle, InstanceMask: 1, Transform: [ 1, 0, 0, 0,  0, 1, 0, 0,  0, 0, 1, 3 ] }
              - { BLAS: Triangle, InstanceMask: 2, Transform: [ 2, 0, 0, 0,  0, 2, 0, 0,  0, 0, 2, 2 ] }
      DescriptorSets:
        - Resources:
            - { Name: Scene, Kind: AccelerationStructure, DirectXBinding: { Register: 0, Space: 0 } }
            - { Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: { Register: 0, Space: 0 } }
      """;

  /** The ray starts at (1, 2, 0), runs along z and ends at 100. Candidates are left uncommitted. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      true  | 0  | 255 | Scalar.f32(i32 200, i32 %query)       | 2
      true  | 0  | 1   | Scalar.f32(i32 200, i32 %query)       | 3
      true  | 4  | 255 | Scalar.f32(i32 200, i32 %query)       | 3
      true  | 16 | 255 | Scalar.f32(i32 200, i32 %query)       | 2
      true  | 32 | 255 | Scalar.f32(i32 200, i32 %query)       | 100
      false | 0  | 255 | Scalar.f32(i32 200, i32 %query)       | 100
      false | 0  | 255 | Scalar.f32(i32 199, i32 %query)       | 3
      true  | 0  | 255 | Vector.f32(i32 194, i32 %query, i8 0) | 0.25
      true  | 0  | 255 | Vector.f32(i32 194, i32 %query, i8 1) | 0.125
      true  | 0  | 255 | Vector.f32(i32 211, i32 %query, i8 2) | -1
      """)
  void findsTheClosestHitThatTheFlagsAllow(String opaque, int flags, int mask, String read, float expected) {
    Kernel kernel = new Kernel("""
        %scene = bind t0 scene
        %query = call i32 @dx.op.allocateRayQuery(i32 178, i32 FLAGS)
        call void @dx.op.rayQuery_TraceRayInline(i32 179, i32 %query, %Handle %scene, i32 0, i32 MASK, float 1.0, \
        float 2.0, float 0.0, float 0.0, float 0.0, float 0.0, float 1.0, float 100.0)
        %more = call i1 @dx.op.rayQuery_Proceed.i1(i32 180, i32 %query)
        %value = call float @dx.op.rayQuery_StateREAD
        %bits = bitcast float %value to i32
        emit %bits
        """.replace("FLAGS", "" + flags).replace("MASK", "" + mask).replace("READ", read));
    Pipeline pipeline = PipelineReader.read(Source.of("rays.yaml", PIPELINE.replace("OPAQUE", opaque)));
    assertThat(kernel.shader().run(pipeline).buffer("Out").floats()[0]).isEqualTo(expected);
  }
}
