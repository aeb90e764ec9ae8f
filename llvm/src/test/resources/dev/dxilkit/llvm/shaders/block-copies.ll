; A table is copied to a local, partly cleared, and read at a computed index.
; writes: 10 0 0 40

@table = internal constant [4 x i32] [i32 10, i32 20, i32 30, i32 40]

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %copy = alloca [4 x i32]
  call void @llvm.memcpy.p0.p0.i32(ptr %copy, ptr @table, i32 16, i1 false)
  %second = getelementptr i8, ptr %copy, i32 4
  call void @llvm.memset.p0.i32(ptr %second, i8 0, i32 8, i1 false)
  %element = getelementptr i32, ptr %copy, i32 %t
  %result = load i32, ptr %element
  call void @put(i32 %t, i32 %result)
  ret void
}
