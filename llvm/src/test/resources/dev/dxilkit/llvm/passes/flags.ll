; passes: print-dx-shader-flags
target triple = "dxil-pc-shadermodel6.3-library"

define double @divide(double %x) {
  %third = fdiv double %x, 3.0
  ret double %third
}

define void @caller() {
  %unused = call double @divide(double 1.0)
  %lane = call i32 @llvm.dx.wave.getlaneindex()
  ret void
}
