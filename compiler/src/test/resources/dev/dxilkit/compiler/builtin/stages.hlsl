// Reaches the ops that need a certain stage, model or argument. It is compiled once with each of these:
// -T ps_6_1 -E pixel
// -T ps_6_7 -E covered
// -T vs_6_8 -E vertex
// -T cs_6_8 -E compute
// -T gs_6_0 -E geometry
// -T hs_6_0 -E hull
// -T ds_6_0 -E domain
// -T ms_6_5 -E mesh
// -T lib_6_9 -D LIBRARY

struct Vertex { float4 position : SV_Position; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
struct Face { uint layer : SV_RenderTargetArrayIndex; };
struct Payload { uint count; };

RWStructuredBuffer<uint> numbers;
RWBuffer<float> reals;
RWTexture2D<float> image;
Texture2D<float> source;
float scale;

float4 pixel(float2 uv : UV, nointerpolation float flat : FLAT, uint index : SV_SampleIndex, uint view : SV_ViewID)
    : SV_Target {
  clip(uv - scale);
  image[uv] = source.mips[view][uv];
  return float4(EvaluateAttributeCentroid(uv) + EvaluateAttributeAtSample(uv, index)
                    + EvaluateAttributeSnapped(uv, int2(1, -1)),
                GetAttributeAtVertex(flat, 2), IsHelperLane());
}

#if __SHADER_TARGET_MINOR >= 7
RWTexture2DMS<float> samples;

void covered(uint inner : SV_InnerCoverage) {
  RWTexture2D<float> entry = ResourceDescriptorHeap[NonUniformResourceIndex(inner)];
  samples.sample[1][uint2(0, 0)] = entry[uint2(0, 0)];
}
#endif

Vertex vertex(int first : SV_StartVertexLocation, uint instance : SV_StartInstanceLocation) {
  return (Vertex) (first + instance);
}

[numthreads(2, 2, 1)]
void compute(uint id : SV_DispatchThreadID, uint group : SV_GroupID, uint local : SV_GroupThreadID,
             uint index : SV_GroupIndex) {
  numbers[id] = group + local;
  Barrier(UAV_MEMORY, GROUP_SYNC | GROUP_SCOPE);
  reals[index] = dot(float3(id, group, local), scale) + dot(float4(id, group, local, index), scale);
  Barrier(numbers, DEVICE_SCOPE);
}

[maxvertexcount(1)] [instance(2)]
void geometry(point Vertex corners[1], uint instance : SV_GSInstanceID, uint primitive : SV_PrimitiveID,
              inout LineStream<Vertex> lines) {
  lines.Append((Vertex) (corners[0].position * instance + primitive));
  lines.RestartStrip();
}

Factors factors(OutputPatch<Vertex, 3> points) {
  Factors result;
  float3 edges;
  float unrounded;
  ProcessTriTessFactorsAvg(points[1].position.xyz, scale, edges, result.inside, unrounded);
  result.edges = (float[3]) edges;
  return result;
}

[domain("tri")] [partitioning("pow2")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")]
Vertex hull(InputPatch<Vertex, 3> points, uint id : SV_OutputControlPointID) {
  return points[2 - id];
}

[domain("tri")]
Vertex domain(Factors constants, float3 location : SV_DomainLocation, OutputPatch<Vertex, 3> points) {
  return (Vertex) (points[0].position * location.x * constants.inside);
}

[numthreads(1, 1, 1)] [outputtopology("triangle")]
void mesh(in payload Payload given, out vertices Vertex corners[3], out indices uint3 triangles[1],
          out primitives Face faces[1]) {
  SetMeshOutputCounts(1, 1);
  corners[0] = (Vertex) 1;
  triangles[0] = 0;
  faces[0].layer = given.count;
}

#ifdef LIBRARY
groupshared Payload together;

[shader("amplification")] [numthreads(4, 1, 1)]
void amplification(uint index : SV_GroupIndex) {
  InterlockedMax(together.count, index);
  DispatchMesh(1, 1, 1, together);
}

[shader("raygeneration")]
void rays() {
  RayQuery<RAY_FLAG_FORCE_OMM_2_STATE, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> query;
  dx::HitObject hit = dx::HitObject::FromRayQuery(query);
  hit.SetShaderTableIndex(numbers[0]);
  dx::MaybeReorderThread(hit);
  dx::MaybeReorderThread(numbers[1], 2);
}

RWStructuredBuffer<vector<float, 6> > wide;

export float longVectors() {
  wide[2] = wide[0] * wide[1];
  return any(wide[3]) && all(wide[4]) ? dot(wide[5], wide[6]) : 0;
}

struct [NodeTrackRWInputSharing] Shared { uint count; };

[shader("node")] [NodeLaunch("broadcasting")] [NodeDispatchGrid(2, 1, 1)] [numthreads(1, 1, 1)]
void spread(RWDispatchNodeInputRecord<Shared> input, [MaxRecords(1)] [NodeArraySize(2)] NodeOutputArray<Payload> next) {
  if (input.FinishedCrossGroupSharing() && next[1].IsValid()) {
    ThreadNodeOutputRecords<Payload> records = next[1].GetThreadNodeOutputRecords(1);
    records.Get().count = input.Get().count;
    Barrier(records, 0);
    records.OutputComplete();
  }
}

[shader("node")] [NodeLaunch("coalescing")] [numthreads(1, 1, 1)] [NodeMaxRecursionDepth(2)]
void gather([MaxRecords(4)] EmptyNodeInput input, [MaxRecords(4)] EmptyNodeOutput gather) {
  gather.GroupIncrementOutputCount(input.Count() * GetRemainingRecursionLevels());
}
#endif
