; A rotation, a count of zeros and a sum that tells its overflow.
; writes: 32 1 31 0

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %rotated = call i32 @llvm.fshr.i32(i32 %t, i32 %t, i32 1)
  %zeros = call i32 @llvm.ctlz.i32(i32 %rotated, i1 false)
  %sum = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %rotated, i32 -1)
  %overflowed = extractvalue { i32, i1 } %sum, 1
  %result = select i1 %overflowed, i32 1, i32 %zeros
  call void @put(i32 %t, i32 %result)
  ret void
}
