; The length is known only at run time, so the words are set in a loop.
; writes: 0 0 -1 -1

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %words = alloca [3 x i32]
  store [3 x i32] zeroinitializer, ptr %words
  %length = shl i32 %t, 2
  call void @llvm.memset.p0.i32(ptr %words, i8 -1, i32 %length, i1 false)
  %second = getelementptr i32, ptr %words, i32 1
  %result = load i32, ptr %second
  call void @put(i32 %t, i32 %result)
  ret void
}
