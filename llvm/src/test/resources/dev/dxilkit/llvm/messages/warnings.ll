; case: a vector that clang 22 aligned
%Constants = type <{ float, target("dx.Padding", 4), <2 x float> }>
@buffer = global target("dx.CBuffer", %Constants) poison
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!0 = !{ptr @buffer}

; case: a matrix that clang 22 left unpadded
%Constants = type <{ [9 x float] }>
@buffer = global target("dx.CBuffer", %Constants) poison
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!0 = !{ptr @buffer}

; case: padding that is right
%Constants = type <{ float, target("dx.Padding", 12), <4 x float>, [16 x float] }>
@buffer = global target("dx.CBuffer", %Constants) poison
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!0 = !{ptr @buffer}

; case: debug information
define void @main() #0 {
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.hlsl", directory: "")
