; Forked chains of insertions, and phis whose incoming blocks are split by calls, also within what is inlined.
; writes: 2359 4359 4359 4359

define internal i32 @atLeastOne(i32 %x) {
entry:
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %one, label %other
one:
  ret i32 1
other:
  ret i32 2
}

define internal i32 @twice(i32 %x) {
entry:
  %first = call i32 @atLeastOne(i32 %x)
  br label %loop
loop:
  %sum = phi i32 [ %first, %entry ], [ %next, %loop ]
  %step = call i32 @atLeastOne(i32 %x)
  %next = add i32 %sum, %step
  %again = icmp eq i32 %next, 0
  br i1 %again, label %loop, label %done
done:
  ret i32 %next
}

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %called = call i32 @twice(i32 %t)
  br label %join
join:
  %thousands = phi i32 [ %called, %entry ]
  %a = insertvalue { i32, [2 x i32] } zeroinitializer, i32 100, 1, 0
  %b = insertvalue { i32, [2 x i32] } %a, [2 x i32] [i32 300, i32 50], 1
  %c = insertvalue { i32, [2 x i32] } %b, i32 9, 0
  %d = insertvalue { i32, [2 x i32] } %c, i32 70, 1, 1
  %fork = insertvalue { i32, [2 x i32] } %c, i32 %thousands, 0
  %hundreds = extractvalue { i32, [2 x i32] } %d, 1, 0
  %tens = extractvalue { i32, [2 x i32] } %fork, 1, 1
  %ones = extractvalue { i32, [2 x i32] } %d, 0
  %count = extractvalue { i32, [2 x i32] } %fork, 0
  %high = mul i32 %count, 1000
  %low = add i32 %tens, %ones
  %most = add i32 %high, %hundreds
  %result = add i32 %most, %low
  call void @put(i32 %t, i32 %result)
  ret void
}
