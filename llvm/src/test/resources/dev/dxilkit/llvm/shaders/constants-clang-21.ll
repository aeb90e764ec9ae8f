; Offsets come from dx.Layout, and each element of an array starts a row.
; writes: 5 9 13 17

%Constants = type <{ i32, [4 x <2 x i32>] }>
@buffer = global target("dx.CBuffer", target("dx.Layout", %Constants, 72, 0, 16)) poison
@first = external addrspace(2) global i32
@pairs = external addrspace(2) global [4 x <2 x i32>]

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %handle = call target("dx.CBuffer", target("dx.Layout", %Constants, 72, 0, 16)) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", target("dx.Layout", %Constants, 72, 0, 16)) %handle, ptr @buffer
  %lane = getelementptr [4 x <2 x i32>], ptr addrspace(2) @pairs, i32 0, i32 %t, i32 1
  %result = load i32, ptr addrspace(2) %lane
  call void @put(i32 %t, i32 %result)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @first, ptr addrspace(2) @pairs}
