// One step of particles that fall, swirl, and bounce off the floor.
struct Particle {
  float3 position;
  float age;
  float3 velocity;
  uint seed;
};

cbuffer World : register(b0) {
  float3 Gravity;
  float Step;
  float4 Vortices[4];
  uint VortexCount;
};
RWStructuredBuffer<Particle> Particles : register(u0);
RWBuffer<float4> Colours : register(u1);

uint scramble(uint x) {
  x = (x ^ (x >> 16)) * 0x45D9F3Bu;
  return (x << 7 | x >> 25) + countbits(x);
}

[numthreads(64, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3 position = Particles[id.x].position, velocity = Particles[id.x].velocity + Gravity * Step;
  for (uint i = 0; i < VortexCount; i++) {
    float3 arm = position - Vortices[i].xyz;
    velocity += cross(normalize(arm), float3(0, 1, 0)) * Vortices[i].w * exp(-length(arm)) * Step;
  }
  position += velocity * Step;
  if (position.y < 0) {
    velocity = reflect(velocity, float3(0, 1, 0)) * 0.8;
    position.y = abs(position.y);
    Particles[id.x].seed = scramble(Particles[id.x].seed);
  }
  float age = Particles[id.x].age + Step;
  Particles[id.x].position = position;
  Particles[id.x].velocity = velocity;
  Particles[id.x].age = age;
  Colours[id.x] = float4(lerp(float3(1, 0.9, 0.3), saturate(sin(velocity)), smoothstep(0, 5, age)), 1);
}
