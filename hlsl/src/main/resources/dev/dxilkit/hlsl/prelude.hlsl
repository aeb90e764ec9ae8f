// The structs and constants that every program knows.

static const __ResourceHeap ResourceDescriptorHeap;
static const __SamplerHeap SamplerDescriptorHeap;

struct RayDesc { float3 Origin; float TMin; float3 Direction; float TMax; };
struct BuiltInTriangleIntersectionAttributes { float2 barycentrics; };
struct BuiltInTrianglePositions { float3 p0, p1, p2; };

// A global variable of one of these is a subobject.
struct StateObjectConfig { uint Flags; };
struct GlobalRootSignature { string signature; };
struct LocalRootSignature { string signature; };
struct SubobjectToExportsAssociation { string Subobject, Exports; };
struct RaytracingShaderConfig { uint MaxPayloadSizeInBytes, MaxAttributeSizeInBytes; };
struct RaytracingPipelineConfig { uint MaxTraceRecursionDepth; };
struct RaytracingPipelineConfig1 { uint MaxTraceRecursionDepth, Flags; };
struct TriangleHitGroup { string AnyHit, ClosestHit; };
struct ProceduralPrimitiveHitGroup { string AnyHit, ClosestHit, Intersection; };

typedef uint RAY_FLAG, RAYQUERY_FLAG, COMMITTED_STATUS, CANDIDATE_TYPE, MEMORY_TYPE_FLAG, BARRIER_SEMANTIC_FLAG;

static const uint
    RAY_FLAG_NONE = 0u,
    RAY_FLAG_FORCE_OPAQUE = 0x1u,
    RAY_FLAG_FORCE_NON_OPAQUE = 0x2u,
    RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH = 0x4u,
    RAY_FLAG_SKIP_CLOSEST_HIT_SHADER = 0x8u,
    RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 0x10u,
    RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 0x20u,
    RAY_FLAG_CULL_OPAQUE = 0x40u,
    RAY_FLAG_CULL_NON_OPAQUE = 0x80u,
    RAY_FLAG_SKIP_TRIANGLES = 0x100u,
    RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200u,
    RAY_FLAG_FORCE_OMM_2_STATE = 0x400u,
    RAYQUERY_FLAG_NONE = 0u,
    RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS = 0x1u,
    COMMITTED_NOTHING = 0u,
    COMMITTED_TRIANGLE_HIT = 1u,
    COMMITTED_PROCEDURAL_PRIMITIVE_HIT = 2u,
    CANDIDATE_NON_OPAQUE_TRIANGLE = 0u,
    CANDIDATE_PROCEDURAL_PRIMITIVE = 1u,
    HIT_KIND_NONE = 0u,
    HIT_KIND_TRIANGLE_FRONT_FACE = 0xFEu,
    HIT_KIND_TRIANGLE_BACK_FACE = 0xFFu,

    // Programs use these misspellings, and both FLAG and FLAGS.
    STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS = 0x1u,
    STATE_OBJECT_FLAGS_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS = 0x1u,
    STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS = 0x2u,
    STATE_OBJECT_FLAGS_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS = 0x2u,
    STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS = 0x4u,
    RAYTRACING_PIPELINE_FLAG_NONE = 0u,
    RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES = 0x100u,
    RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200u,
    RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS = 0x400u,

    SAMPLER_FEEDBACK_MIN_MIP = 0u,
    SAMPLER_FEEDBACK_MIP_REGION_USED = 1u,

    UAV_MEMORY = 0x1u,
    GROUP_SHARED_MEMORY = 0x2u,
    NODE_INPUT_MEMORY = 0x4u,
    NODE_OUTPUT_MEMORY = 0x8u,
    ALL_MEMORY = 0xFu,
    GROUP_SYNC = 0x1u,
    GROUP_SCOPE = 0x2u,
    DEVICE_SCOPE = 0x4u,
    REORDER_SCOPE = 0x8u;

namespace dx {}

namespace std {
template <typename A, typename B> struct is_same { static const bool value = false; };
template <typename A> struct is_same<A, A> { static const bool value = true; };
}
