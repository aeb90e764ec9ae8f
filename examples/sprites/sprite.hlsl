#include "sprite.hlsli"

Texture2D Atlas : register(t0);
SamplerState Smooth : register(s0);

Corner place(float3 position : POSITION, float2 uv : TEXCOORD, float4 tint : COLOR) {
  Corner corner = {mul(WorldToClip, float4(position, 1)), uv, tint};
  return corner;
}

float4 shade(Corner corner) : SV_Target {
  float4 colour = Atlas.Sample(Smooth, corner.uv) * corner.tint;
#if CUTOUT
  clip(colour.a - 0.5);
#endif
#if FOG
  colour.rgb = lerp(colour.rgb, Fog.rgb, saturate(corner.position.w * Fog.a));
#endif
  return colour;
}
