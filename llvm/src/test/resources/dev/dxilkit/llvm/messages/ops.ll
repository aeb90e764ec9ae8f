; case: a wrong overload
define void @main() #0 {
  %sine = call double @llvm.sin.f64(double 1.0)
  %short = fptrunc double %sine to float
  %word = bitcast float %short to i32
  call void @put(i32 0, i32 %word)
  ret void
}

; case: a wrong stage
define void @main() #0 {
  call void @llvm.dx.discard(i1 true)
  ret void
}

; case: an op that is too new
define void @main() #0 {
  %sum = call i32 @llvm.dx.dot4add.u8packed(i32 1, i32 2, i32 3)
  call void @put(i32 0, i32 %sum)
  ret void
}
target triple = "dxil-pc-shadermodel6.0-compute"

; case: a stage that gets the op in a later version
define void @main() #0 {
  %slope = call float @llvm.dx.ddx.fine.f32(float 1.0)
  %word = bitcast float %slope to i32
  call void @put(i32 0, i32 %word)
  ret void
}

; case: a wrong signature
define void @main() #0 {
  call void @llvm.dx.discard(float 1.0)
  ret void
}

; case: a wrong signature of an expansion
define void @main() #0 {
  %mixed = call float @llvm.dx.lerp.f32(float 1.0, float 2.0)
  %word = bitcast float %mixed to i32
  call void @put(i32 0, i32 %word)
  ret void
}

; case: an unknown intrinsic
define void @main() #0 {
  call void @llvm.dx.teleport()
  ret void
}

; case: a division of wide integers
define void @main() #0 {
  %t = call i32 @lane()
  %wide = zext i32 %t to i128
  %third = udiv i128 %wide, 3
  %result = trunc i128 %third to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
