; A loop with barriers was copied, for the first thread and for the others. They share one loop again.
; writes: 0 3 3 3

@shared = addrspace(3) global i32 undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %first = icmp eq i32 %t, 0
  br i1 %first, label %writer, label %reader
writer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %writer ]
  store i32 %i, ptr addrspace(3) @shared
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, 3
  br i1 %i.more, label %writer, label %done
reader:
  %j = phi i32 [ 0, %entry ], [ %j.next, %reader ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %reader ]
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %seen = load i32, ptr addrspace(3) @shared
  %sum.next = add i32 %sum, %seen
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 3
  br i1 %j.more, label %reader, label %done
done:
  %result = phi i32 [ 0, %writer ], [ %sum.next, %reader ]
  call void @put(i32 %t, i32 %result)
  ret void
}
