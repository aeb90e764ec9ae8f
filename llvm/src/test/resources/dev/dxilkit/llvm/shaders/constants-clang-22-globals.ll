; Outside a cbuffer, clang 22 gives the variable a type with no padding, but steps over it with padding.
; writes: 12 16 12 16

%Constants = type <{ <{ [3 x <{ i32, target("dx.Padding", 12) }>], i32 }> }>
@buffer = global target("dx.CBuffer", %Constants) poison
@array = external addrspace(2) global [4 x i32]

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  %which = and i32 %t, 1
  %element = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) @array, i32 %which
  %chosen = load i32, ptr addrspace(2) %element
  %last = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @array, i32 48)
  %result = add i32 %chosen, %last
  call void @put(i32 %t, i32 %result)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @array}
