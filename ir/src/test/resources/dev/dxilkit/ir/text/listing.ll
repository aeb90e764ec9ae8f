target triple = "dxil-ms-dx"

%struct.Node = type { %struct.Node*, float }

@"\01?g@@3PAMA" = external addrspace(3) global [4 x float], align 4

define void @main(%struct.Node* noalias %node, i32) {
  call void @llvm.dbg.value(metadata float %2, i64 0, metadata !5, metadata !7), !dbg !8
  %2 = load float, float addrspace(3)* getelementptr ([4 x float], [4 x float] addrspace(3)* @"\01?g@@3PAMA", i32 0, i32 1), align 4
  br label %3

; <label>:3                                       ; preds = %1
  %4 = fmul fast float %2, 2.500000e-01, !dbg !8, !dx.precise !9
  %5 = getelementptr %struct.Node, %struct.Node* %node, i32 0, i32 1
  store float %4, float* %5
  ret void
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

attributes #0 = { nounwind readnone }

!llvm.dbg.cu = !{!0}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: 1, subprograms: !2)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{!3}
!3 = !DISubprogram(name: "main", scope: !4, file: !1, line: 2, isLocal: false, isDefinition: true, flags: DIFlagPublic | DIFlagPrototyped, isOptimized: false, function: void (%struct.Node*, i32)* @main)
!4 = !DINamespace(name: "n", scope: null)
!5 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "x", arg: 0, scope: !3, type: !6)
!6 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!7 = !DIExpression(DW_OP_deref, DW_OP_bit_piece, 0, 32)
!8 = !DILocation(line: 3, column: 7, scope: !3)
!9 = !{i32 1}
