// The sum of each group's eight values, through group-shared memory.
RWBuffer<uint> Values : register(u0);
RWBuffer<uint> Sums : register(u1);

groupshared uint Partial[8];

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint lane : SV_GroupIndex) {
  Partial[lane] = Values[id.x];
  for (uint stride = 4; stride > 0; stride /= 2) {
    GroupMemoryBarrierWithGroupSync();
    if (lane < stride)
      Partial[lane] += Partial[lane + stride];
  }
  if (lane == 0)
    Sums[group.x] = Partial[0];
}
