; From clang 22 the search means the op, which counts from the highest bit.
; writes: -1 31 30 30

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %result = call i32 @llvm.dx.firstbituhigh.i32(i32 %t)
  call void @put(i32 %t, i32 %result)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.8"}
