; case: overlapping bindings
@lights = constant [7 x i8] c"lights\00"
@shadows = constant [8 x i8] c"shadows\00"
define void @main() #0 {
  %a = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 4, i32 0, ptr @lights)
  %b = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 3, i32 1, i32 0, ptr @shadows)
  ret void
}

; case: no room after an unbounded array
define void @main() #0 {
  %all = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 0, i32 -1, i32 0, ptr null)
  %more = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  ret void
}

; case: an uninitialized handle
define void @main() #0 {
  %word = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) poison, i32 0)
  store i32 1, ptr %word
  ret void
}

; case: a store to a read-only buffer
define void @main() #0 {
  %in = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 1, i32 0, ptr null)
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %in, i32 0)
  store i32 1, ptr %word
  ret void
}

; case: a multisampled texture
define void @main() #0 {
  %image = call target("dx.MSTexture", float, 0, 4, 0, 3) @llvm.dx.resource.handlefrombinding.image(i32 0, i32 1, i32 1, i32 0, ptr null)
  ret void
}

; case: bit-fields
%Fields = type <{ [3 x i8], float }>
define void @main() #0 {
  %fields = call target("dx.RawBuffer", %Fields, 0, 0) @llvm.dx.resource.handlefrombinding.fields(i32 0, i32 1, i32 1, i32 0, ptr null)
  ret void
}

; case: a repacked matrix of unknown shape
%Constants = type <{ [6 x float] }>
@buffer = global target("dx.CBuffer", %Constants) poison
@matrix = external addrspace(2) global [6 x float]
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
!0 = !{ptr @buffer, ptr addrspace(2) @matrix}
!dxilkit.no.packoffset = !{}

; case: a repacked struct with a gap
%Light = type <{ float, target("dx.Padding", 12), <4 x float> }>
%Constants = type <{ %Light }>
@buffer = global target("dx.CBuffer", %Constants) poison
@light = external addrspace(2) global %Light
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
!0 = !{ptr @buffer, ptr addrspace(2) @light}
!dxilkit.no.packoffset = !{}

; case: a 3x3 matrix beside packoffset
%__cblayout_Frame = type <{ [9 x float] }>
@buffer = global target("dx.CBuffer", %__cblayout_Frame) poison
@matrix = external addrspace(2) global [9 x float]
define void @main() #0 {
  %handle = call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %__cblayout_Frame) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
!0 = !{ptr @buffer, ptr addrspace(2) @matrix}
!dxilkit.no.packoffset = !{}
!dxilkit.packoffset.Frame = !{}

; case: a vector that clang 22 aligned
%Constants = type <{ float, target("dx.Padding", 4), <2 x float> }>
@buffer = global target("dx.CBuffer", %Constants) poison
define void @main() #0 {
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  ret void
}
!hlsl.cbs = !{!0}
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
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
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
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
!llvm.ident = !{!9}
!9 = !{!"clang version 22.1.0"}
!0 = !{ptr @buffer}

; case: a sampler that is indexed
define void @main() #0 {
  %sampler = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.s(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at = call ptr @llvm.dx.resource.getpointer.s(target("dx.Sampler", 0) %sampler, i32 0)
  %word = load i32, ptr %at
  ret void
}
