; passes: dxil-op-lower
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @halves(double %x, i64 %y) {
  %both = call { i32, i32 } @llvm.dx.splitdouble.i32(double %x)
  %high = extractvalue { i32, i32 } %both, 1
  %unused = call i64 @llvm.ctpop.i64(i64 %y)
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %high)
  ret i32 %sum
}
