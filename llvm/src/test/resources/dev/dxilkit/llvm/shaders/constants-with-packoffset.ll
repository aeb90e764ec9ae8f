; The source places the members of this buffer by packoffset, so they stay where the IR has them.
; writes: 320 320 320 320

%__cblayout_Frame = type <{ i32, target("dx.Padding", 4), <2 x i32>, [16 x i32], i32 }>
@buffer = global target("dx.CBuffer", %__cblayout_Frame) poison
@first = external addrspace(2) global i32
@pair = external addrspace(2) global <2 x i32>
@matrix = external addrspace(2) global [16 x i32]
@after = external addrspace(2) global i32

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %handle = call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %__cblayout_Frame) %handle, ptr @buffer
  %both = load <2 x i32>, ptr addrspace(2) @pair
  %second = extractelement <2 x i32> %both, i32 1
  %hundreds = mul i32 %second, 100
  %behind = load i32, ptr addrspace(2) @after
  %corner = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @matrix, i32 60)
  %one = sub i32 %behind, %corner
  %product = mul i32 %behind, %one
  %result = add i32 %hundreds, %product
  call void @put(i32 %t, i32 %result)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @first, ptr addrspace(2) @pair, ptr addrspace(2) @matrix, ptr addrspace(2) @after}
!dxilkit.no.packoffset = !{}
!dxilkit.packoffset.Frame = !{}
