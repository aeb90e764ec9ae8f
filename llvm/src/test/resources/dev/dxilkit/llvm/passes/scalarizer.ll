; passes: scalarizer
target triple = "dxil-pc-shadermodel6.3-library"

define <2 x float> @wave(ptr %p, <2 x float> %phase) {
  %x = load <2 x float>, ptr %p, align 8
  %angle = fadd <2 x float> %x, %phase
  %sine = call <2 x float> @llvm.sin.v2f32(<2 x float> %angle)
  ret <2 x float> %sine
}
