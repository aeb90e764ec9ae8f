; passes: dxil-intrinsic-expansion
target triple = "dxil-pc-shadermodel6.3-library"

define <2 x float> @blend(<2 x float> %a, <2 x float> %b) {
  %direction = call <2 x float> @llvm.dx.normalize.v2f32(<2 x float> %a)
  %mixed = call <2 x float> @llvm.dx.lerp.v2f32(<2 x float> %a, <2 x float> %b, <2 x float> %direction)
  ret <2 x float> %mixed
}
