package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.yaml.PipelineReader;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;

/** A Jazzer target: any DXIL listing, valid or not, runs or gets a diagnostic. */
public final class ShaderFuzzer {
  /** Something of each kind. */
  static final String PIPELINE = """
      DispatchParameters: { DispatchGroupCount: [ 2, 1, 1 ] }
      Buffers:
        - { Name: Words, Format: Int32, Stride: 4, Data: [ 1, 2, -3, 4, 5, 6, 7, 8, 9 ] }
        - { Name: Pairs, Format: Float16, Channels: 2, ArraySize: 2, FillSize: 8, FillValue: 0x3C00 }
        - { Name: Image, Format: Float32, Data: [ 0, 1, 2, 3, 9 ], OutputProps: { Width: 2, Height: 2, MipLevels: 2 } }
        - { Name: Out, Format: Float32, FillSize: 32 }
      Samplers:
        - { Name: Smooth, MinFilter: Linear, Address: Mirror, MaxLOD: 4 }
      AccelerationStructures:
        BLAS:
          - { Name: Mesh, Triangles: [ { VertexBuffer: Words, VertexCount: 3 } ], AABBs: [ ] }
        TLAS:
          - { Name: Scene, Instances: [ { BLAS: Mesh, InstanceID: 7 } ] }
      DescriptorSets:
        - Resources:
            - { Name: Words, Kind: ConstantBuffer, DirectXBinding: { Register: 0, Space: 0 } }
            - { Name: Words, Kind: StructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
            - { Name: Image, Kind: Texture2D, DirectXBinding: { Register: 1, Space: 0 } }
            - { Name: Scene, Kind: AccelerationStructure, DirectXBinding: { Register: 2, Space: 0 } }
            - { Name: Out, Kind: RWByteAddressBuffer, HasCounter: true, DirectXBinding: { Register: 0, Space: 0 } }
            - { Name: Pairs, Kind: RWBuffer, DirectXBinding: { Register: 1, Space: 0 } }
            - { Name: Smooth, Kind: Sampler, DirectXBinding: { Register: 0, Space: 0 } }
            - { Name: Image, Kind: RWTexture2D, HeapIndex: 0 }
      Results:
        - { Result: Near, Rule: BufferFloatULP, ULPT: 2, Actual: Out, Expected: Image }
      """;

  private static final Pipeline BOUND = PipelineReader.read(Source.of("fuzz.yaml", PIPELINE));

  private ShaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] listing) {
    try {
      run(listing);
    } catch (DiagnosticException expected) {
      // Refusing is as good as running.
    }
  }

  static Results run(byte[] listing) {
    return ComputeShader.of(IrReader.read(Source.of("fuzz.ll", listing), Dialect.LLVM_3_7))
        .run(BOUND, RunOptions.DEFAULT.withMaxIterations(20));
  }
}
