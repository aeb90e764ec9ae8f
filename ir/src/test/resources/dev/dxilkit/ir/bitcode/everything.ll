target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%0 = type { i32, i8 }
%pair = type <{ half, <2 x float> }>
%list = type { %cell* }
%cell = type { %list, i32 }
%"class.Thing<float>" = type opaque

@shared = external addrspace(3) global [4 x i32], align 4
@table = internal unnamed_addr constant [3 x float] [float 1.000000e+00, float -0.000000e+00, float 0x7FF8000000000000], section "data"
@text = private constant [4 x i8] c"a\FFc\00"
@mixed = linkonce_odr hidden global %pair <{ half 0xH3C00, <2 x float> <float undef, float 2.000000e+00> }>
@numbers = weak global { i1, i16, i64, i128, double } { i1 true, i16 -2, i64 -9223372036854775808, i128 -18446744073709551617, double 5.000000e-01 }
@"\01?odd name" = externally_initialized global %0 zeroinitializer
@head = global %list { %cell* @first }
@first = global %cell { %list zeroinitializer, i32 add nsw (i32 ptrtoint (%cell* @first to i32), i32 4) }
@choice = global i32 select (i1 icmp ult (%cell* @first, %cell* inttoptr (i32 8 to %cell*)), i32 1, i32 2)
@thing = external global %"class.Thing<float>"

define internal fastcc zeroext i1 @arithmetic(i32 %a, float* noalias nocapture dereferenceable(4), <4 x float> %v) #0 {
entry:
  %sum = add nuw nsw i32 %a, -1
  %half = ashr exact i32 %sum, 1
  %f = sitofp i32 %half to float
  %quick = fmul fast float %f, %f
  %careful = frem nnan arcp float %quick, 2.000000e+00, !dx.precise !1
  %less = fcmp fast olt float %careful, %f
  %lane = extractelement <4 x float> %v, i32 %a
  %with = insertelement <4 x float> %v, float %lane, i64 1
  %two = shufflevector <4 x float> %with, <4 x float> undef, <2 x i32> <i32 3, i32 0>
  %agg = insertvalue %pair undef, <2 x float> %two, 1
  %back = extractvalue %pair %agg, 1
  %picked = select i1 %less, <2 x float> %back, <2 x float> zeroinitializer
  ret i1 %less
}

define void @memory(i32 %i) {
  %1 = alloca [2 x i32], align 16
  %2 = alloca i32, i32 %i
  %3 = getelementptr inbounds [2 x i32], [2 x i32]* %1, i32 0, i32 %i
  store volatile i32 1, i32* %3, align 4
  %4 = load i32, i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 2), align 4, !tbaa !0
  %5 = load atomic i32, i32* %2 singlethread acquire, align 4
  store atomic i32 %5, i32* %3 release, align 4
  %6 = atomicrmw volatile umin i32* %3, i32 %4 seq_cst
  %7 = cmpxchg weak i32* %3, i32 %6, i32 7 acq_rel monotonic
  %8 = addrspacecast [4 x i32] addrspace(3)* @shared to [4 x i32]*
  fence seq_cst
  ret void
}

define i32 @control(i32 %n) !dx.note !1 {
entry:
  br label %late

early:
  %next = add i32 %defined.later, %i
  call void @llvm.dbg.value(metadata i32 %defined.later, i64 0, metadata !7, metadata !9), !dbg !10
  switch i32 %next, label %late [
    i32 0, label %done
    i32 5, label %never
  ], !dbg !10

late:
  %i = phi i32 [ 0, %entry ], [ %next, %early ]
  %defined.later = tail call i32 (i32, ...) @variadic(i32 %i, float 1.000000e+00) #1, !dbg !11
  %c = icmp sle i32 %i, %n
  br i1 %c, label %early, label %done

never:
  unreachable

done:
  ret i32 %i
}

declare i32 @variadic(i32, ...)

declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #1

attributes #0 = { noinline nounwind "flag" "key"="value" }
attributes #1 = { nounwind readnone }

!notes = !{!0, !1, !2, !5, !13}

!0 = !{!"caf\C3\A9", null, i32 1, [4 x i8]* @text, !1}
!1 = !{}
!2 = distinct !{!2, !3}
!3 = !DISubrange(count: -1, lowerBound: -3)
!4 = !DIFile(filename: "a.hlsl", directory: "")
!5 = !DISubprogram(name: "control", scope: !4, file: !4, line: 3, isLocal: false, isDefinition: true, function: i32 (i32)* @control)
!6 = distinct !DILexicalBlock(scope: !5, file: !4, line: 4, column: 2)
!7 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "x", scope: !6, file: !4, line: 5, type: !8)
!8 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!9 = !DIExpression(DW_OP_bit_piece, 0, 16)
!10 = !DILocation(line: 5, column: 7, scope: !6)
!11 = !DILocation(line: 6, column: 1, scope: !6, inlinedAt: !12)
!12 = distinct !DILocation(line: 9, column: 9, scope: !5)
!13 = !DIEnumerator(name: "least", value: -9223372036854775808)
