; A store between the load and the store of a vector is overwritten, so every lane is written.
; writes: 10 10 10 10

@shared = addrspace(3) global [4 x <2 x i32>] undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %mine = getelementptr <2 x i32>, ptr addrspace(3) @shared, i32 %t
  store <2 x i32> <i32 1, i32 2>, ptr addrspace(3) %mine
  %old = load <2 x i32>, ptr addrspace(3) %mine
  store i32 50, ptr addrspace(3) %mine
  %new = insertelement <2 x i32> %old, i32 9, i32 1
  store <2 x i32> %new, ptr addrspace(3) %mine
  %both = load <2 x i32>, ptr addrspace(3) %mine
  %result = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %both)
  call void @put(i32 %t, i32 %result)
  ret void
}
