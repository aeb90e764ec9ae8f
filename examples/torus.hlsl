// A textured, lit torus. Its vertices come from their ids, so the pipeline needs no vertex buffer.
static const uint RINGS = 96, SIDES = 48;
static const float TAU = 6.2831853;

Texture2D<float4> Tiles : register(t0);
SamplerState Repeating : register(s0);

struct Surface {
  float4 position : SV_Position;
  float3 view : VIEW;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

float3 tilt(float3 p) {
  p.yz = float2(0.6 * p.y - 0.8 * p.z, 0.6 * p.z + 0.8 * p.y);
  return float3(0.96 * p.x - 0.28 * p.y, 0.28 * p.x + 0.96 * p.y, p.z);
}

Surface vertexMain(uint id : SV_VertexID) {
  const uint2 corners[6] = {uint2(0, 0), uint2(1, 0), uint2(0, 1), uint2(0, 1), uint2(1, 0), uint2(1, 1)};
  uint quad = id / 6;
  float2 uv = float2(uint2(quad / SIDES, quad % SIDES) + corners[id % 6]) / float2(RINGS, SIDES);
  float3 outward = float3(cos(TAU * uv.x), sin(TAU * uv.x), 0);
  float3 normal = cos(TAU * uv.y) * outward + float3(0, 0, sin(TAU * uv.y));

  Surface surface;
  surface.view = tilt(outward + 0.45 * normal) + float3(0, 0.17, 3.4);
  surface.position = float4(2.5 * surface.view.xy * float2(9.0 / 16, 1), surface.view.z - 1, surface.view.z);
  surface.normal = tilt(normal);
  surface.uv = uv * float2(12, 5);
  return surface;
}

float4 pixelMain(Surface surface) : SV_Target {
  float3 normal = normalize(surface.normal);
  float3 light = normalize(float3(-0.5, 0.7, -0.6));
  float3 halfway = normalize(light - normalize(surface.view));
  float3 colour = Tiles.Sample(Repeating, surface.uv).rgb * (0.08 + saturate(dot(normal, light)));
  return float4(colour + 0.6 * pow(saturate(dot(normal, halfway)), 60), 1);
}
