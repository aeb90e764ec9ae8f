; With no packoffset in the source, the pair follows the first word, and each column of the matrix starts a row.
; writes: 215 215 215 215

%Constants = type <{ i32, target("dx.Padding", 4), <2 x i32>, [9 x i32], i32 }>
@buffer = global target("dx.CBuffer", %Constants) poison
@first = external addrspace(2) global i32
@pair = external addrspace(2) global <2 x i32>
@matrix = external addrspace(2) global [9 x i32]
@after = external addrspace(2) global i32

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %handle = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %Constants) %handle, ptr @buffer
  %both = load <2 x i32>, ptr addrspace(2) @pair
  %second = extractelement <2 x i32> %both, i32 1
  %hundreds = mul i32 %second, 100
  %behind = load i32, ptr addrspace(2) @after
  %corner = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @matrix, i32 32)
  %one = sub i32 %behind, %corner
  %product = mul i32 %behind, %one
  %result = add i32 %hundreds, %product
  call void @put(i32 %t, i32 %result)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @first, ptr addrspace(2) @pair, ptr addrspace(2) @matrix, ptr addrspace(2) @after}
!dxilkit.no.packoffset = !{}
