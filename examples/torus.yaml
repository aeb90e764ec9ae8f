Shaders:
  - { Stage: Vertex, Entry: vertexMain }
  - { Stage: Pixel, Entry: pixelMain }
DispatchParameters:
  VertexCount: 27648 # 96 rings of 48 quads
Buffers:
  - Name: Tiles
    Format: SRGB8
    Channels: 4
    OutputProps: { Width: 4, Height: 4 }
    Data: [ 240, 120, 30, 255,  240, 120, 30, 255,  250, 240, 220, 255,  250, 240, 220, 255,
            240, 120, 30, 255,  240, 120, 30, 255,  250, 240, 220, 255,  250, 240, 220, 255,
            250, 240, 220, 255,  250, 240, 220, 255,  240, 120, 30, 255,  240, 120, 30, 255,
            250, 240, 220, 255,  250, 240, 220, 255,  240, 120, 30, 255,  240, 120, 30, 255 ]
  - Name: Picture
    Format: SRGB8
    Channels: 4
    OutputProps: { Width: 1280, Height: 720 }
    FillSize: 3686400
Samplers:
  - { Name: Repeating, Address: Repeat }
Bindings:
  RenderTarget: Picture
DescriptorSets:
  - Resources:
      - { Name: Tiles, Kind: Texture2D, DirectXBinding: { Register: 0, Space: 0 } }
      - { Name: Repeating, Kind: Sampler, DirectXBinding: { Register: 0, Space: 0 } }
