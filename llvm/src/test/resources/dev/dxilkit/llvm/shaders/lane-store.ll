; Each thread sets its own lane of a shared vector, and must not write the others back.
; writes: 1 4 1 3

@shared = addrspace(3) global <4 x i32> undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %mine = call i32 @get(i32 %t)
  %old = load <4 x i32>, ptr addrspace(3) @shared
  %new = insertelement <4 x i32> %old, i32 %mine, i32 %t
  store <4 x i32> %new, ptr addrspace(3) @shared
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %all = load <4 x i32>, ptr addrspace(3) @shared
  %other = sub i32 3, %t
  %result = extractelement <4 x i32> %all, i32 %other
  call void @put(i32 %t, i32 %result)
  ret void
}
