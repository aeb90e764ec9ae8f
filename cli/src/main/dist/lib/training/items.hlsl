// Has a little of everything that the front end for LLVM IR handles. items.ll is what clang 21 makes of it, for cs_6_5.
struct Item { float3 place; uint tags[3]; double weight; };

cbuffer Settings { uint count; float4 colours[4]; float2 scale; };
StructuredBuffer<Item> Items;
RWStructuredBuffer<Item> Kept;
RWBuffer<float4> Even;
RWBuffer<float4> Odd;
RWBuffer<uint64_t> Wide;
groupshared uint4 Votes;
groupshared uint Total;
static const uint Primes[5] = {2, 3, 5, 7, 11};

[RootSignature("CBV(b0), DescriptorTable(SRV(t0), UAV(u0, numDescriptors = 4))")]
[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex, uint3 id : SV_DispatchThreadID) {
  Item item = Items[id.x];
  uint hash = (item.tags[lane % 3] << 7 | item.tags[lane % 3] >> 25) + Primes[count % 5];
  Votes[lane] = (hash & 255) / (count & 15 | 1);
  for (uint i = 0; i < count; i++) {
    if (lane == 0) Total = Votes.x + countbits(hash + i);
    GroupMemoryBarrierWithGroupSync();
    if (lane != 0) hash += Total;
    GroupMemoryBarrierWithGroupSync();
  }
  float3 normal = normalize(cross(item.place, colours[lane].xyz));
  float4 colour = lerp(colours[0], float4(normal, dot(normal, item.place)), pow(scale.x, scale.y));
  if (any(colour > 1) && !isinf(colour.w)) colour = clamp(exp(colour) * step(0.5, colour), 0, 1);
  if (hash & 1) Odd[id.x] = colour; else Even[id.x] = colour;
  Wide[lane] += WaveActiveSum(abs(int(hash)));
  item.tags[hash % 3] = firstbithigh(hash);
  Kept[Kept.IncrementCounter()] = item;
}
