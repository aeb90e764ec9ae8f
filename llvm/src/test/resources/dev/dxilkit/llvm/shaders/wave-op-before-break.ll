; The loop's token ties the count to one round, in which only one lane leaves.
; writes: 1 1 1 1

define void @main() #0 {
entry:
  %t = call i32 @lane()
  br label %loop
found:
  %count = call i32 @llvm.dx.wave.active.countbits(i1 true) [ "convergencectrl"(token %round) ]
  call void @put(i32 %t, i32 %count)
  ret void
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %round = call token @llvm.experimental.convergence.loop()
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %t
  br i1 %mine, label %found, label %loop
}
