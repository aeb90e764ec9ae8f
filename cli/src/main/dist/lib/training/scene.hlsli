// A small renderer with a little of everything, so that the start-up cache has the code that engines' shaders need.
#ifndef SCENE_HLSLI
#define SCENE_HLSLI

#define JOIN(a, b) a##b
#define SLOT(kind, number) register(JOIN(kind, number))
#define EACH(i, ...) for (uint i = 0; i < (__VA_ARGS__); ++i)
#define ROOT "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), RootConstants(num32BitConstants = 2, b1), CBV(b0), " \
  "DescriptorTable(SRV(t0, numDescriptors = 8), UAV(u0, numDescriptors = 4), " \
  "SRV(t0, space = 1, numDescriptors = unbounded, flags = DESCRIPTORS_VOLATILE)), " \
  "StaticSampler(s0, addressU = TEXTURE_ADDRESS_CLAMP), StaticSampler(s1, filter = FILTER_COMPARISON_ANISOTROPIC)"
#if defined(HALF) && __SHADER_TARGET_MINOR >= 2
typedef half3 Colour;
#else
typedef min16float3 Colour;
#endif
#pragma pack_matrix(row_major)

enum Kind { SUN, LAMP, SPOT = 1 << 2 };
static const float PI = 3.14159265f;
static const float2 TAPS[] = {float2(-1, 0), {1, 0.5}, {0, -1}, 0.25.xx};
static uint seed = 7u;

namespace lighting {
struct Source { float3 place; float range; };
struct Light : Source {
  uint2 packed;
  uint flags;
  float4x4 toShadow;
  float3 colour() { return f16tof32(uint3(packed.x, packed.x >> 16, packed.y)); }
  bool is(Kind kind) { return (flags & 0xF) == kind; }
};
}

struct Draw { uint material, instance; };
cbuffer Frame : SLOT(b, 0) {
  column_major float4x4 ToClip;
  float3x4 Bones[8];
  float3 Eye;
  uint LightCount;
  bool Foggy;
};
ConstantBuffer<Draw> Push : SLOT(b, 1);
StructuredBuffer<lighting::Light> Lights : SLOT(t, 0);
ByteAddressBuffer Geometry : SLOT(t, 1);
Texture2DArray<float> Shadows : SLOT(t, 2);
TextureCube Sky : SLOT(t, 3);
Texture3D<float4> Fog : SLOT(t, 4);
Buffer<uint4> Indices : SLOT(t, 5);
RaytracingAccelerationStructure World : SLOT(t, 6);
Texture2D Maps[] : register(t0, space1);
RWTexture2D<unorm float4> Picture : SLOT(u, 0);
RWByteAddressBuffer Counts : SLOT(u, 1);
SamplerState Smooth : SLOT(s, 0);
SamplerComparisonState Nearer : SLOT(s, 1);

struct Corner {
  precise float4 clip : SV_Position;
  float3 place : POSITION;
  centroid float3 normal : NORMAL;
  float2 uv : TEXCOORD0;
  nointerpolation uint material : MATERIAL;
};

#if __HLSL_VERSION >= 2021
template <typename T> T squared(T x) { return x * x; }
#else
#define squared(x) ((x) * (x))
#endif

inline float noise(float scale = 1.0) {
  seed = (seed ^ 61) * 0x27d4eb2d + (seed >> 15);
  return (asfloat(0x3f800000 | seed >> 9) - 1) * scale;
}

float shadow(in lighting::Light light, float3 place, uint slice) {
  float4 seen = mul(float4(place, 1), light.toShadow);
  seen.xyz /= seen.w;
  [branch] if (any(abs(seen.xy) > 1) || isnan(seen.z)) return 1;
  float lit = 0;
  [unroll] EACH(i, 4) lit += Shadows.SampleCmpLevelZero(Nearer, float3(seen.xy + TAPS[i] / 512, slice), seen.z);
  return lit / 4;
}

void gather(Corner corner, float roughness, inout float3 sum, out float nearest) {
  float3 n = normalize(corner.normal), v = normalize(Eye - corner.place);
  nearest = 1e30;
  [loop] EACH(i, LightCount) {
    lighting::Light light = Lights[i];
    float3 l = light.place - corner.place;
    if (length(l) > light.range && !light.is(SUN)) continue;
    nearest = min(nearest, distance(light.place, Eye));
    float power;
    switch (light.flags & 7) {
      case SUN: power = shadow(light, corner.place, i); break;
      case LAMP:
      case SPOT: power = smoothstep(light.range, 0, sqrt(dot(l, l))); break;
      default: return;
    }
    sum += light.colour() * power * pow(saturate(dot(n, normalize(l + v))), exp2(10 * squared(roughness))) / PI;
  }
  sum += Sky.SampleLevel(Smooth, reflect(-v, n), log2(1 + roughness)).rgb;
}
#endif
