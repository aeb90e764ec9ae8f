; ModuleID = 'reduce.hlsl'
source_filename = "reduce.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Partial = hidden local_unnamed_addr addrspace(3) global [8 x i32] zeroinitializer, align 4

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #0 {
  %1 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %1, i32 %3)
  %6 = load i32, ptr %5, align 4, !tbaa !4
  %7 = getelementptr inbounds nuw i32, ptr addrspace(3) @Partial, i32 %4
  store i32 %6, ptr addrspace(3) %7, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %8 = icmp ult i32 %4, 4
  br i1 %8, label %9, label %14

9:                                                ; preds = %0
  %10 = getelementptr i8, ptr addrspace(3) %7, i32 16
  %11 = load i32, ptr addrspace(3) %10, align 4, !tbaa !4
  %12 = load i32, ptr addrspace(3) %7, align 4, !tbaa !4
  %13 = add i32 %12, %11
  store i32 %13, ptr addrspace(3) %7, align 4, !tbaa !4
  br label %14

14:                                               ; preds = %9, %0
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %15 = icmp ult i32 %4, 2
  br i1 %15, label %16, label %21

16:                                               ; preds = %14
  %17 = getelementptr i8, ptr addrspace(3) %7, i32 8
  %18 = load i32, ptr addrspace(3) %17, align 4, !tbaa !4
  %19 = load i32, ptr addrspace(3) %7, align 4, !tbaa !4
  %20 = add i32 %19, %18
  store i32 %20, ptr addrspace(3) %7, align 4, !tbaa !4
  br label %21

21:                                               ; preds = %16, %14
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %22 = icmp eq i32 %4, 0
  br i1 %22, label %23, label %31

23:                                               ; preds = %21
  %24 = getelementptr i8, ptr addrspace(3) %7, i32 4
  %25 = load i32, ptr addrspace(3) %24, align 4, !tbaa !4
  %26 = load i32, ptr addrspace(3) %7, align 4, !tbaa !4
  %27 = add i32 %26, %25
  store i32 %27, ptr addrspace(3) %7, align 4, !tbaa !4
  %28 = tail call i32 @llvm.dx.group.id(i32 0)
  %29 = load i32, ptr addrspace(3) @Partial, align 4, !tbaa !4
  %30 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %2, i32 %28)
  store i32 %29, ptr %30, align 4, !tbaa !4
  br label %31

31:                                               ; preds = %21, %23
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #2

attributes #0 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
