Shaders:
  - Stage: Compute
    Entry: main
DispatchParameters:
  DispatchGroupCount: [2, 1, 1]
Buffers:
  - {Name: Values, Format: UInt32, Data: [1, 2, 3, 4, 5, 6, 7, 8, 10, 20, 30, 40, 50, 60, 70, 80]}
  - {Name: Sums, Format: UInt32, FillSize: 8}
  - {Name: Expected, Format: UInt32, Data: [36, 360]}
Results:
  - {Result: Sums, Rule: BufferExact, Actual: Sums, Expected: Expected}
DescriptorSets:
  - Resources:
      - {Name: Values, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Sums, Kind: RWBuffer, DirectXBinding: {Register: 1, Space: 0}}
