; The copy's loop passes the IR's padding after the last vector, where the packed variable has already ended.
; writes: 7 7 7 7

@shared = addrspace(3) global [2 x <3 x i32>] undef

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %copy = alloca [2 x <3 x i32>]
  %last = getelementptr i8, ptr addrspace(3) @shared, i32 24
  store i32 7, ptr addrspace(3) %last
  %four = call i32 @get(i32 2)
  %length = shl i32 %four, 3
  call void @llvm.memcpy.p0.p3.i32(ptr %copy, ptr addrspace(3) @shared, i32 %length, i1 false)
  %copied = getelementptr i8, ptr %copy, i32 24
  %result = load i32, ptr %copied
  call void @put(i32 %t, i32 %result)
  ret void
}
