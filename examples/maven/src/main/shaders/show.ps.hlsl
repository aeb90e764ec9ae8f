Texture2D<float4> Pixels : register(t0);

float4 main(float4 position : SV_Position) : SV_Target {
  return Pixels[uint2(position.xy)];
}
