#include "scene.hlsli"

[RootSignature(ROOT)]
Corner vertex(float3 place : POSITION, float4 weights : BLENDWEIGHT, uint id : SV_VertexID) {
  Corner corner = (Corner)0;
  float3x4 skin = 0;
  [unroll] EACH(i, 4) skin += Bones[Indices[id][i] % 8] * weights[i];
  corner.place = mul(skin, float4(place, 1));
  corner.normal = mul(asfloat(Geometry.Load3(id * 20)), transpose((float3x3)skin));
  corner.uv = Geometry.Load<float2>(id * 20 + 12);
  corner.clip = mul(ToClip, float4(corner.place, 1));
  corner.material = Push.material;
  return corner;
}

[earlydepthstencil]
float4 pixel(Corner corner, bool front : SV_IsFrontFace, out float2 motion : SV_Target1) : SV_Target {
  Texture2D map = Maps[NonUniformResourceIndex(corner.material)];
  float4 base = map.Sample(Smooth, corner.uv) + map.GatherRed(Smooth, corner.uv, int2(1, -1));
  clip(base.a - 0.5);
  if (!front) corner.normal = -cross(ddx(corner.place), ddy_coarse(corner.place));
  float3 sum = 0;
  float nearest;
  gather(corner, base.a, sum, nearest);
  motion = frac(corner.clip.xy * rcp(nearest)) + fwidth(corner.uv);
  Colour tint = (Colour)(Foggy ? Fog.SampleGrad(Smooth, corner.place, 0.1, 0.1).rgb : 1);
  return float4(lerp(sum, base.rgb, 0.5) * tint, step(0.5, atan2(sin(sum.x), cos(sum.y))));
}

groupshared float3 tile[8][8];
groupshared uint bright;

[numthreads(8, 8, 1)]
void blur(uint3 id : SV_DispatchThreadID, uint2 local : SV_GroupThreadID, uint index : SV_GroupIndex) {
  uint2 size;
  Picture.GetDimensions(size.x, size.y);
  if (index == 0) bright = 0;
  tile[local.y][local.x] = Maps[0].Load(int3(min(id.xy, size - 1), 0)).rgb + noise();
  GroupMemoryBarrierWithGroupSync();
  float row[5];
  for (int i = -2; i <= 2; i++) row[i + 2] = tile[local.y][clamp((int)local.x + i, 0, 7)].g;
  uint bits = WaveActiveBitOr(countbits(id.x)), before;
  while (bits != 0) {
    uint bit = firstbitlow(bits);
    bits ^= 1u << bit;
    row[bit % 5] = mad(row[0], 0.5, WaveReadLaneFirst(floor(row[1])));
  }
  InterlockedMax(bright, (uint)round(row[index % 5]), before);
  do { Counts.InterlockedAdd(0, before--); } while (before > 4);
#if __SHADER_TARGET_MINOR >= 6
  RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
  RayDesc ray = {Eye, 0.01, tile[0][0], 100};
  query.TraceRayInline(World, 0, 0xFF, ray);
  while (query.Proceed()) {}
  RWStructuredBuffer<uint64_t> hits = ResourceDescriptorHeap[Push.instance];
  hits[index] = query.CommittedStatus() == COMMITTED_TRIANGLE_HIT ? query.CommittedPrimitiveIndex() : ~0ull;
#endif
  Picture[id.xy] = float4(row[2].xxx, f32tof16(row[3]) * rsqrt(bright));
}

[maxvertexcount(3)]
void mirror(triangle Corner corners[3], inout TriangleStream<Corner> stream) {
  for (int i = 2; i >= 0; --i) stream.Append(corners[i]);
  stream.RestartStrip();
}

struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };

Factors measure(InputPatch<Corner, 3> patch) {
  Factors factors = {patch[0].uv.xyx, 4};
  return factors;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("measure")]
Corner hull(InputPatch<Corner, 3> patch, uint id : SV_OutputControlPointID) {
  return patch[id];
}

[domain("tri")]
float4 domain(Factors factors, float3 at : SV_DomainLocation, const OutputPatch<Corner, 3> patch) : SV_Position {
  return patch[0].clip * at.x + patch[1].clip * at.y + patch[2].clip * at.z;
}

[numthreads(3, 1, 1)] [outputtopology("triangle")]
void mesh(uint id : SV_GroupIndex, out vertices Corner corners[3], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  corners[id] = vertex(id, 0.25, id);
  triangles[0] = uint3(0, 1, 2);
}

#ifdef RAYS
struct Hit { float3 colour; };

[shader("raygeneration")] void cast() {
  RayDesc ray = {Eye, 0.01, float3(DispatchRaysIndex()), 100};
  Hit hit = {0, 0, 0};
  TraceRay(World, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, hit);
  Picture[DispatchRaysIndex().xy] = hit.colour.rgbb;
}

[shader("miss")] void sky(inout Hit hit) {
  hit.colour = Sky.SampleLevel(Smooth, WorldRayDirection(), 0).rgb;
}
#endif
