# Runs the shader that SineSums.java writes: dxilkit run sine-sums.yaml sums.dxil
Shaders:
  - Stage: Compute
    Entry: main
Buffers:
  - Name: Angles
    Format: Float32
    Stride: 4
    Data: [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 3.75]
  - {Name: Totals, Format: Float32, Stride: 4, Data: [0, 0, 0, 0]}
  - {Name: Expected, Format: Float32, Stride: 4, Data: [6.95849, 0, 0, 0]}
Results:
  - {Result: Sums, Rule: BufferFloatEpsilon, Epsilon: 0.001, Actual: Totals, Expected: Expected}
DescriptorSets:
  - Resources:
      - {Name: Angles, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Totals, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
