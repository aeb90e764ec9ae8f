; ModuleID = 'training.hlsl'
source_filename = "training.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.5-unknown-shadermodel6.5-compute"

%__cblayout_Settings = type <{ i32, [4 x <4 x float>], <2 x float> }>
%struct.Item = type <{ <3 x float>, [3 x i32], double }>

@Settings.cb = local_unnamed_addr global target("dx.CBuffer", target("dx.Layout", %__cblayout_Settings, 88, 0, 16, 80)) poison
@count = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@colours = external hidden local_unnamed_addr addrspace(2) global [4 x <4 x float>], align 16
@scale = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@.str = private unnamed_addr constant [6 x i8] c"Items\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Kept\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"Even\00", align 1
@.str.6 = private unnamed_addr constant [4 x i8] c"Odd\00", align 1
@.str.8 = private unnamed_addr constant [5 x i8] c"Wide\00", align 1
@Votes = hidden local_unnamed_addr addrspace(3) global <4 x i32> zeroinitializer, align 16
@Total = hidden local_unnamed_addr addrspace(3) global i32 0, align 4
@_ZL6Primes = internal unnamed_addr constant [5 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11], align 4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", target("dx.Layout", %__cblayout_Settings, 88, 0, 16, 80)) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_tdx.Layout_s___cblayout_Settingss_88_0_16_80tt(i32, i32, i32, i32, i1, ptr) #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = alloca %struct.Item, align 16
  %2 = tail call target("dx.CBuffer", target("dx.Layout", %__cblayout_Settings, 88, 0, 16, 80)) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_tdx.Layout_s___cblayout_Settingss_88_0_16_80tt(i32 0, i32 0, i32 1, i32 0, i1 false, ptr nonnull @Settings.str)
  store target("dx.CBuffer", target("dx.Layout", %__cblayout_Settings, 88, 0, 16, 80)) %2, ptr @Settings.cb, align 4
  %3 = tail call target("dx.RawBuffer", %struct.Item, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Items_0_0t(i32 1, i32 0, i32 1, i32 0, i1 false, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call i32 @llvm.dx.thread.id(i32 0)
  call void @llvm.lifetime.start.p0(i64 36, ptr nonnull %1) #10
  %6 = tail call noundef nonnull align 1 dereferenceable(36) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Items_0_0t(target("dx.RawBuffer", %struct.Item, 0, 0) %3, i32 %5)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(36) %1, ptr noundef nonnull align 1 dereferenceable(36) %6, i32 36, i1 false), !tbaa.struct !11
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %8 = urem i32 %4, 3
  %9 = getelementptr inbounds nuw [3 x i32], ptr %7, i32 0, i32 %8
  %10 = load i32, ptr %9, align 4, !tbaa !17
  %11 = tail call i32 @llvm.fshl.i32(i32 %10, i32 %10, i32 7)
  %12 = load i32, ptr addrspace(2) @count, align 4, !tbaa !17
  %13 = urem i32 %12, 5
  %14 = getelementptr inbounds nuw [5 x i32], ptr @_ZL6Primes, i32 0, i32 %13
  %15 = load i32, ptr %14, align 4, !tbaa !17
  %16 = add i32 %15, %11
  %17 = trunc i32 %16 to i8
  %18 = trunc i32 %12 to i8
  %19 = and i8 %18, 14
  %20 = or disjoint i8 %19, 1
  %21 = udiv i8 %17, %20
  %22 = zext i8 %21 to i32
  %23 = load <4 x i32>, ptr addrspace(3) @Votes, align 16
  %24 = insertelement <4 x i32> %23, i32 %22, i32 %4
  store <4 x i32> %24, ptr addrspace(3) @Votes, align 16
  %25 = icmp eq i32 %12, 0
  br i1 %25, label %37, label %26

26:                                               ; preds = %0
  %27 = icmp eq i32 %4, 0
  br i1 %27, label %28, label %70

28:                                               ; preds = %26, %28
  %29 = phi i32 [ %34, %28 ], [ 0, %26 ]
  %30 = load i32, ptr addrspace(3) @Votes, align 16
  %31 = add i32 %16, %29
  %32 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %31)
  %33 = add i32 %30, %32
  store i32 %33, ptr addrspace(3) @Total, align 4, !tbaa !17
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %34 = add nuw i32 %29, 1
  %35 = load i32, ptr addrspace(2) @count, align 4, !tbaa !17
  %36 = icmp ult i32 %34, %35
  br i1 %36, label %28, label %37, !llvm.loop !19

37:                                               ; preds = %70, %28, %0
  %38 = phi i32 [ %16, %0 ], [ %16, %28 ], [ %74, %70 ]
  %39 = load <3 x float>, ptr %1, align 16, !tbaa !12
  %40 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(2) @colours, i32 0, i32 %4
  %41 = load <4 x float>, ptr addrspace(2) %40, align 16
  %42 = shufflevector <3 x float> %39, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %43 = shufflevector <4 x float> %41, <4 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %44 = shufflevector <3 x float> %39, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %45 = fneg reassoc nsz arcp afn <4 x float> %41
  %46 = shufflevector <4 x float> %45, <4 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %47 = fmul reassoc nsz arcp afn <3 x float> %46, %44
  %48 = tail call reassoc nsz arcp afn noundef <3 x float> @llvm.fmuladd.v3f32(<3 x float> %42, <3 x float> %43, <3 x float> %47)
  %49 = tail call reassoc nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> %48, <3 x float> %48)
  %50 = tail call reassoc nsz arcp afn float @llvm.dx.rsqrt.f32(float %49)
  %51 = insertelement <3 x float> poison, float %50, i64 0
  %52 = shufflevector <3 x float> %51, <3 x float> poison, <3 x i32> zeroinitializer
  %53 = fmul reassoc nsz arcp afn <3 x float> %52, %48
  %54 = load <4 x float>, ptr addrspace(2) @colours, align 16, !tbaa !12
  %55 = shufflevector <3 x float> %53, <3 x float> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %56 = shufflevector <3 x float> %53, <3 x float> poison, <4 x i32> <i32 poison, i32 1, i32 poison, i32 poison>
  %57 = shufflevector <4 x float> %55, <4 x float> %56, <4 x i32> <i32 0, i32 5, i32 poison, i32 poison>
  %58 = shufflevector <3 x float> %53, <3 x float> poison, <4 x i32> <i32 poison, i32 poison, i32 2, i32 poison>
  %59 = shufflevector <4 x float> %57, <4 x float> %58, <4 x i32> <i32 0, i32 1, i32 6, i32 poison>
  %60 = tail call reassoc nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> %53, <3 x float> %39)
  %61 = insertelement <4 x float> %59, float %60, i64 3
  %62 = load float, ptr addrspace(2) @scale, align 8
  %63 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @scale, i32 4), align 4
  %64 = tail call reassoc nsz arcp afn float @llvm.pow.f32(float %62, float %63)
  %65 = insertelement <4 x float> poison, float %64, i64 0
  %66 = shufflevector <4 x float> %65, <4 x float> poison, <4 x i32> zeroinitializer
  %67 = tail call reassoc nsz arcp afn <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %54, <4 x float> %61, <4 x float> %66)
  %68 = fcmp reassoc nsz arcp afn ogt <4 x float> %67, splat (float 1.000000e+00)
  %69 = tail call i1 @llvm.dx.any.v4i1(<4 x i1> %68)
  br i1 %69, label %78, label %86

70:                                               ; preds = %26, %70
  %71 = phi i32 [ %74, %70 ], [ %16, %26 ]
  %72 = phi i32 [ %75, %70 ], [ 0, %26 ]
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %73 = load i32, ptr addrspace(3) @Total, align 4
  %74 = add i32 %73, %71
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %75 = add nuw i32 %72, 1
  %76 = load i32, ptr addrspace(2) @count, align 4, !tbaa !17
  %77 = icmp ult i32 %75, %76
  br i1 %77, label %70, label %37, !llvm.loop !19

78:                                               ; preds = %37
  %79 = extractelement <4 x float> %67, i64 3
  %80 = tail call i1 @llvm.dx.isinf.f32(float %79)
  br i1 %80, label %86, label %81

81:                                               ; preds = %78
  %82 = tail call reassoc nsz arcp afn <4 x float> @llvm.exp.v4f32(<4 x float> %67)
  %83 = tail call reassoc nsz arcp afn <4 x float> @llvm.dx.step.v4f32(<4 x float> splat (float 5.000000e-01), <4 x float> %67)
  %84 = fmul reassoc nsz arcp afn <4 x float> %83, %82
  %85 = tail call reassoc nsz arcp afn <4 x float> @llvm.dx.nclamp.v4f32(<4 x float> %84, <4 x float> zeroinitializer, <4 x float> splat (float 1.000000e+00))
  br label %86

86:                                               ; preds = %81, %78, %37
  %87 = phi nsz <4 x float> [ %67, %78 ], [ %85, %81 ], [ %67, %37 ]
  %88 = tail call target("dx.TypedBuffer", i64, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_i64_1_0_0t(i32 5, i32 0, i32 1, i32 0, i1 false, ptr nonnull @.str.8)
  %89 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 4, i32 0, i32 1, i32 0, i1 false, ptr nonnull @.str.6)
  %90 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 3, i32 0, i32 1, i32 0, i1 false, ptr nonnull @.str.4)
  %91 = tail call target("dx.RawBuffer", %struct.Item, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Items_1_0t(i32 2, i32 0, i32 1, i32 0, i1 false, ptr nonnull @.str.2)
  %92 = and i32 %38, 1
  %93 = icmp eq i32 %92, 0
  %94 = select i1 %93, target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %90, target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %89
  %95 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %94, i32 %5)
  store <4 x float> %87, ptr %95, align 16, !tbaa !12
  %96 = tail call noundef i32 @llvm.abs.i32(i32 %38, i1 false)
  %97 = tail call i32 @llvm.dx.wave.reduce.sum.i32(i32 %96)
  %98 = sext i32 %97 to i64
  %99 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i64_1_0_0t(target("dx.TypedBuffer", i64, 1, 0, 0) %88, i32 %4)
  %100 = load i64, ptr %99, align 8, !tbaa !21
  %101 = add i64 %100, %98
  store i64 %101, ptr %99, align 8, !tbaa !21
  %102 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %38)
  %103 = urem i32 %38, 3
  %104 = getelementptr inbounds nuw [3 x i32], ptr %7, i32 0, i32 %103
  store i32 %102, ptr %104, align 4, !tbaa !17
  %105 = tail call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Items_1_0t(target("dx.RawBuffer", %struct.Item, 1, 0) %91, i8 1)
  %106 = tail call noundef nonnull align 1 dereferenceable(36) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Items_1_0t(target("dx.RawBuffer", %struct.Item, 1, 0) %91, i32 %105)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(36) %106, ptr noundef nonnull align 16 dereferenceable(36) %1, i32 36, i1 false), !tbaa.struct !11
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %1) #10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Item, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Items_0_0t(i32, i32, i32, i32, i1, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Item, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Items_1_0t(i32, i32, i32, i32, i1, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, i1, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i64, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_i64_1_0_0t(i32, i32, i32, i32, i1, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Items_0_0t(target("dx.RawBuffer", %struct.Item, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v4i1(<4 x i1>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.isinf.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.exp.v4f32(<4 x float>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.step.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.nclamp.v4f32(<4 x float>, <4 x float>, <4 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i64_1_0_0t(target("dx.TypedBuffer", i64, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.sum.i32(i32) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.firstbituhigh.i32(i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Items_1_0t(target("dx.RawBuffer", %struct.Item, 1, 0), i8) #8

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Items_1_0t(target("dx.RawBuffer", %struct.Item, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #9

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "approx-func-fp-math"="false" "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind }

!hlsl.cbs = !{!0}
!dx.rootsignatures = !{!1}
!llvm.module.flags = !{!7, !8}
!dx.valver = !{!9}
!llvm.ident = !{!10}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @count, ptr addrspace(2) @colours, ptr addrspace(2) @scale}
!1 = !{ptr @main, !2, i32 2}
!2 = !{!3, !4}
!3 = !{!"RootCBV", i32 0, i32 0, i32 0, i32 4}
!4 = !{!"DescriptorTable", i32 0, !5, !6}
!5 = !{!"SRV", i32 1, i32 0, i32 0, i32 -1, i32 4}
!6 = !{!"UAV", i32 4, i32 0, i32 0, i32 -1, i32 2}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{i32 1, i32 8}
!10 = !{!"clang version 21.1.8"}
!11 = !{i64 0, i64 16, !12, i64 16, i64 12, !12, i64 28, i64 8, !15}
!12 = !{!13, !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C++ TBAA"}
!15 = !{!16, !16, i64 0}
!16 = !{!"double", !13, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !13, i64 0}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!22, !22, i64 0}
!22 = !{!"long", !13, i64 0}
!dxilkit.no.packoffset = !{}
