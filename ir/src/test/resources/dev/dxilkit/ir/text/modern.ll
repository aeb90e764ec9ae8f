source_filename = "caf\C3\A9.hlsl"
target datalayout = "e-p:32:32-i1:32-i64:64"
target triple = "dxil-pc-shadermodel6.6-compute"

%Pair = type <{ <2 x float>, [2 x i16] }>
%"odd name" = type { ptr addrspace(3), i33 }

@first = internal unnamed_addr constant ptr getelementptr inbounds nuw (i8, ptr @later, i32 4), align 4
@later = hidden global %Pair <{ <2 x float> splat (float 1.500000e+00), [2 x i16] [i16 -1, i16 undef] }>
@0 = private constant [3 x i8] c"a\22\00"
@buffer = external addrspace(2) global target("dx.RawBuffer", %"odd name", 1, 0), !note !0

; Function Attrs: nounwind memory(argmem: read)
define noundef i128 @all(ptr sret(%Pair) align 4 captures(none) %out, i32 %0, <2 x half> %v) #0 {
entry:
  %slot = alloca [4 x i32], i32 %0, align 4
  switch i32 %0, label %loop [
    i32 1, label %2
    i32 -2, label %loop
  ]

loop:                                             ; preds = %loop, %entry, %entry
  %i = phi i32 [ 0, %entry ], [ 0, %entry ], [ %1, %loop ]
  %1 = add nuw nsw i32 %i, 1
  %done = icmp samesign ult i32 %1, 7
  br i1 %done, label %loop, label %2, !llvm.loop !2

2:                                                ; preds = %loop, %entry
  %p = getelementptr inbounds [4 x i32], ptr %slot, i32 0, i32 %0
  %old = atomicrmw volatile umax ptr %p, i32 3 syncscope("workgroup") monotonic, align 4
  %swap = cmpxchg weak ptr %p, i32 %old, i32 0 acq_rel acquire, align 4
  fence seq_cst
  %ok = extractvalue { i32, i1 } %swap, 1
  %again = insertvalue { i32, i1 } %swap, i32 %old, 0
  %seen = load atomic i32, ptr %p unordered, align 4
  store volatile i32 %seen, ptr %out, align 1, !note !0
  %n = fneg nnan nsz <2 x half> %v
  %mix = shufflevector <2 x half> %n, <2 x half> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %h = extractelement <3 x half> %mix, i64 2
  %w = insertelement <2 x half> %v, half 0xH3C00, i32 %0
  %f = fpext half %h to float
  %s = tail call fast float @llvm.sin.f32(float noundef %f) #1
  %c = fcmp une float %s, 0x3FB99999A0000000
  %z = freeze i1 %c
  %r = select i1 %z, i128 -170141183460469231731687303715884105728, i128 18446744073709551616
  ret i128 %r
}

declare float @llvm.sin.f32(float)

attributes #0 = { nounwind memory(argmem: read) "hlsl.shader"="compute" "bare" }
attributes #1 = { convergent }

!named = !{!1}

!0 = !{}
!1 = !{!"a\0Ab", null, ptr @all, double -0.000000e+00, !0}
!2 = distinct !{!2, !1}
