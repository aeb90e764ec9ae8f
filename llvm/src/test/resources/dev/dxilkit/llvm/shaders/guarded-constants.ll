; The arm that never runs divides by 0 and reads past an array, which a validator would refuse.
; writes: 0 1 2 3

@divisor = internal global i32 0
@index = internal global i32 9
@shared = addrspace(3) global [4 x i32] undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %divisor = load i32, ptr @divisor
  %safe = icmp ne i32 %divisor, 0
  br i1 %safe, label %never, label %done
never:
  %index = load i32, ptr @index
  %element = getelementptr i32, ptr addrspace(3) @shared, i32 %index
  %word = load i32, ptr addrspace(3) %element
  %quotient = udiv i32 %word, %divisor
  br label %done
done:
  %result = phi i32 [ %t, %entry ], [ %quotient, %never ]
  call void @put(i32 %t, i32 %result)
  ret void
}
