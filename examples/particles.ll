; ModuleID = 'particles.hlsl'
source_filename = "particles.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%__cblayout_World = type <{ <3 x float>, float, [4 x <4 x float>], i32 }>
%struct.Particle = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], i32 }

@World.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_World) poison
@Gravity = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 16
@Step = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Vortices = external hidden local_unnamed_addr addrspace(2) global [4 x <4 x float>], align 16
@VortexCount = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@World.str = private unnamed_addr constant [6 x i8] c"World\00", align 1
@.str = private unnamed_addr constant [10 x i8] c"Particles\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Colours\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_World) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Worldst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z8scramblej(i32 noundef %0) local_unnamed_addr #1 {
  %2 = lshr i32 %0, 16
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 73244475
  %5 = mul i32 %3, 785358208
  %6 = lshr i32 %4, 25
  %7 = or disjoint i32 %6, %5
  %8 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4)
  %9 = add i32 %7, %8
  ret i32 %9
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call target("dx.CBuffer", %__cblayout_World) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Worldst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @World.str)
  store target("dx.CBuffer", %__cblayout_World) %1, ptr @World.cb, align 4
  %2 = tail call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %2, i32 %3)
  %5 = load <3 x float>, ptr %4, align 1, !tbaa !9
  %6 = getelementptr inbounds nuw i8, ptr %4, i32 20
  %7 = load <3 x float>, ptr %6, align 1, !tbaa !9
  %8 = load <3 x float>, ptr addrspace(2) @Gravity, align 16, !tbaa !9
  %9 = load float, ptr addrspace(2) @Step, align 4, !tbaa !10
  %10 = insertelement <3 x float> poison, float %9, i64 0
  %11 = shufflevector <3 x float> %10, <3 x float> poison, <3 x i32> zeroinitializer
  %12 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %8, <3 x float> %11, <3 x float> %7)
  %13 = load i32, ptr addrspace(2) @VortexCount, align 4, !tbaa !5
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %20

15:                                               ; preds = %20, %0
  %16 = phi <3 x float> [ %12, %0 ], [ %44, %20 ]
  %17 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %16, <3 x float> %11, <3 x float> %5)
  %18 = extractelement <3 x float> %17, i64 1
  %19 = fcmp reassoc nnan ninf nsz arcp afn olt float %18, 0.000000e+00
  br i1 %19, label %47, label %66

20:                                               ; preds = %0, %20
  %21 = phi <3 x float> [ %44, %20 ], [ %12, %0 ]
  %22 = phi i32 [ %45, %20 ], [ 0, %0 ]
  %23 = getelementptr inbounds nuw <4 x float>, ptr addrspace(2) @Vortices, i32 %22
  %24 = load <4 x float>, ptr addrspace(2) %23, align 16
  %25 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %26 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %5, %25
  %27 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %26, <3 x float> nofpclass(nan inf) %26)
  %28 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %27)
  %29 = insertelement <3 x float> poison, float %28, i64 0
  %30 = shufflevector <3 x float> %29, <3 x float> poison, <3 x i32> zeroinitializer
  %31 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %30, %26
  %32 = shufflevector <3 x float> %31, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %33 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %31, <float -0.000000e+00, float -0.000000e+00, float -1.000000e+00>
  %34 = shufflevector <3 x float> %33, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %35 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.fmuladd.v3f32(<3 x float> %32, <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, <3 x float> %34)
  %36 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %37 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float nofpclass(nan inf) %27)
  %38 = fneg reassoc nnan ninf nsz arcp afn float %37
  %39 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %38)
  %40 = insertelement <3 x float> poison, float %39, i64 0
  %41 = shufflevector <3 x float> %40, <3 x float> poison, <3 x i32> zeroinitializer
  %42 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %41, %36
  %43 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %42, %35
  %44 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %43, <3 x float> %11, <3 x float> %21)
  %45 = add nuw i32 %22, 1
  %46 = icmp eq i32 %45, %13
  br i1 %46, label %15, label %20, !llvm.loop !12

47:                                               ; preds = %15
  %48 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %16, <3 x float> <float 0.000000e+00, float 1.000000e+00, float 0.000000e+00>)
  %49 = fmul reassoc nnan ninf nsz arcp afn float %48, -2.000000e+00
  %50 = insertelement <3 x float> poison, float %49, i64 0
  %51 = shufflevector <3 x float> %50, <3 x float> poison, <3 x i32> zeroinitializer
  %52 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %51, <3 x float> <float 0.000000e+00, float 1.000000e+00, float 0.000000e+00>, <3 x float> %16)
  %53 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %52, splat (float 0x3FE99999A0000000)
  %54 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.fabs.f32(float nofpclass(nan inf) %18)
  %55 = insertelement <3 x float> %17, float %54, i64 1
  %56 = getelementptr inbounds nuw i8, ptr %4, i32 36
  %57 = load i32, ptr %56, align 1, !tbaa !14
  %58 = lshr i32 %57, 16
  %59 = xor i32 %58, %57
  %60 = mul i32 %59, 73244475
  %61 = mul i32 %59, 785358208
  %62 = lshr i32 %60, 25
  %63 = or disjoint i32 %62, %61
  %64 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %60)
  %65 = add i32 %63, %64
  store i32 %65, ptr %56, align 1, !tbaa !14
  br label %66

66:                                               ; preds = %15, %47
  %67 = phi nsz <3 x float> [ %53, %47 ], [ %16, %15 ]
  %68 = phi nsz <3 x float> [ %55, %47 ], [ %17, %15 ]
  %69 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %70 = getelementptr inbounds nuw i8, ptr %4, i32 16
  %71 = load float, ptr %70, align 1, !tbaa !16
  %72 = fadd reassoc nnan ninf nsz arcp afn float %71, %9
  store <3 x float> %68, ptr %4, align 1, !tbaa !9
  store <3 x float> %67, ptr %6, align 1, !tbaa !9
  store float %72, ptr %70, align 1, !tbaa !16
  %73 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.sin.v3f32(<3 x float> %67)
  %74 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %73)
  %75 = fmul reassoc nnan ninf nsz arcp afn float %72, 0x3FC99999A0000000
  %76 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.saturate.f32(float nofpclass(nan inf) %75)
  %77 = fmul reassoc nnan ninf nsz arcp afn float %76, %76
  %78 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %76, float -2.000000e+00, float 3.000000e+00)
  %79 = fmul reassoc nnan ninf nsz arcp afn float %77, %78
  %80 = insertelement <3 x float> poison, float %79, i64 0
  %81 = shufflevector <3 x float> %80, <3 x float> poison, <3 x i32> zeroinitializer
  %82 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.lerp.v3f32(<3 x float> <float 1.000000e+00, float 0x3FECCCCCC0000000, float 0x3FD3333340000000>, <3 x float> %74, <3 x float> %81)
  %83 = shufflevector <3 x float> %82, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %84 = insertelement <4 x float> %83, float 1.000000e+00, i64 3
  %85 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %69, i32 %3)
  store <4 x float> %84, ptr %85, align 16, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.sin.v3f32(<3 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @World.cb, ptr addrspace(2) @Gravity, ptr addrspace(2) @Step, ptr addrspace(2) @Vortices, ptr addrspace(2) @VortexCount}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !7, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15, !6, i64 36}
!15 = !{!"_ZTS8Particle", !7, i64 0, !11, i64 16, !7, i64 20, !6, i64 36}
!16 = !{!15, !11, i64 16}
