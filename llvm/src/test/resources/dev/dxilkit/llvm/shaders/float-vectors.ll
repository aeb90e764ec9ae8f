; Lanes that nothing needs are not computed, and fneg, freeze and poison are gone.
; writes: 0 2 8 18

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %x = uitofp i32 %t to float
  %first = insertelement <3 x float> poison, float %x, i32 0
  %all = shufflevector <3 x float> %first, <3 x float> poison, <3 x i32> zeroinitializer
  %negated = fneg fast <3 x float> %all
  %size = call fast <3 x float> @llvm.fabs.v3f32(<3 x float> %negated)
  %two = shufflevector <3 x float> %size, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %dot = call fast float @llvm.dx.fdot.v2f32(<2 x float> %two, <2 x float> %two)
  %frozen = freeze float %dot
  %result = fptoui float %frozen to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
