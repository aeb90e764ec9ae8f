#include "colour.hlsli"

RWBuffer<float4> Pixels : register(u0);

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 pixel = Pixels[id.x];
  Pixels[id.x] = float4(luminance(pixel.rgb).xxx, pixel.a);
}
