#ifndef THREADS
#define THREADS 64
#endif

RWBuffer<float4> Pixels : register(u0);

[numthreads(THREADS, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 pixel = Pixels[id.x];
  Pixels[id.x] = float4(1 - pixel.rgb, pixel.a);
}
