; case: a pixel shader
target triple = "dxil-pc-shadermodel6.5-pixel"
define void @main() #0 {
  ret void
}

; case: another architecture
target triple = "spirv-unknown-vulkan-compute"
define void @main() #0 {
  ret void
}

; case: no entry point
define void @main() {
  ret void
}

; case: no thread counts
define void @main() "hlsl.shader"="compute" {
  ret void
}

; case: too many threads, which only the validator knows
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,64,1" {
  ret void
}

; case: a big-endian data layout
target datalayout = "E-p:32:32"
define void @main() #0 {
  ret void
}
