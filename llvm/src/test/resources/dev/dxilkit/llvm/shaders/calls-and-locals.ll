; Calls are inlined, locals become phis, and the arm that cannot be reached is dropped.
; writes: 0 0 1 3

define void @add.below(ptr %sum, i32 %limit) {
start:
  %i = alloca i32
  store i32 0, ptr %i
  br label %test
test:
  %now = load i32, ptr %i
  %order = call i32 @llvm.ucmp.i32.i32(i32 %now, i32 %limit)
  switch i32 %order, label %never [ i32 -1, label %body i32 0, label %end ]
body:
  %old = load i32, ptr %sum
  %new = add i32 %old, %now
  store i32 %new, ptr %sum
  %next = add i32 %now, 1
  store i32 %next, ptr %i
  br label %test
never:
  unreachable
end:
  ret void
}

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %sum = alloca i32
  store i32 0, ptr %sum
  call void @add.below(ptr %sum, i32 %t)
  %result = load i32, ptr %sum
  call void @put(i32 %t, i32 %result)
  ret void
}
