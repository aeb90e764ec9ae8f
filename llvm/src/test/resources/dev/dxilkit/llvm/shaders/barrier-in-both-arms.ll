; A barrier that is not declared convergent was copied into two arms. They meet at one again.
; writes: 42 43 44 0

@shared = addrspace(3) global i32 undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %last = icmp eq i32 %t, 3
  br i1 %last, label %writer, label %reader
writer:
  store i32 42, ptr addrspace(3) @shared
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  br label %done
reader:
  %before = add i32 %t, 0
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %seen = load i32, ptr addrspace(3) @shared
  %result = add i32 %seen, %before
  call void @put(i32 %t, i32 %result)
  br label %done
done:
  ret void
}
