; A struct with a gap and mended addresses, a matrix as its columns, and the room that a 16-bit matrix takes.
; writes: 2081327 2081327 2081327 2081327

%Light = type <{ i32, target("dx.Padding", 4), <2 x i32> }>
%Constants = type <{ %Light, [3 x <2 x i32>], target("dx.Padding", 8), [9 x i16], target("dx.Padding", 2), i32 }>
@buffer = global target("dx.CBuffer", %Constants) poison
@light = external addrspace(2) global %Light
@matrix = external addrspace(2) global [6 x i32]
@after = external addrspace(2) global i32

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  %y = load i32, ptr addrspace(2) getelementptr (%Light, ptr addrspace(2) @light, i32 0, i32 2, i32 1)
  %all = load <6 x i32>, ptr addrspace(2) @matrix
  %third = extractelement <6 x i32> %all, i32 2
  %last = extractelement <6 x i32> %all, i32 5
  %behind = load i32, ptr addrspace(2) @after
  %a = mul i32 %y, 1000000
  %b = mul i32 %third, 10000
  %c = mul i32 %last, 100
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  %result = add i32 %abc, %behind
  call void @put(i32 %t, i32 %result)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @light, ptr addrspace(2) @matrix, null, ptr addrspace(2) @after}
!dxilkit.no.packoffset = !{}
!dxilkit.members.renumbered = !{}
