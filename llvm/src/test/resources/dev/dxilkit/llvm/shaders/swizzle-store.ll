; Two threads set the two halves of a shared vector by shuffles.
; writes: 5 6 7 8

@shared = addrspace(3) global <4 x i32> undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  switch i32 %t, label %done [ i32 0, label %low i32 1, label %high ]
low:
  %a = load <4 x i32>, ptr addrspace(3) @shared
  %b = shufflevector <4 x i32> <i32 5, i32 6, i32 0, i32 0>, <4 x i32> %a, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
  store <4 x i32> %b, ptr addrspace(3) @shared
  br label %done
high:
  %c = load <4 x i32>, ptr addrspace(3) @shared
  %d = shufflevector <4 x i32> %c, <4 x i32> <i32 7, i32 8, i32 0, i32 0>, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  store <4 x i32> %d, ptr addrspace(3) @shared
  br label %done
done:
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %lane = getelementptr i32, ptr addrspace(3) @shared, i32 %t
  %result = load i32, ptr addrspace(3) %lane
  call void @put(i32 %t, i32 %result)
  ret void
}
