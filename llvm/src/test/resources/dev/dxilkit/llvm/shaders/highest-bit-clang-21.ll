; From clang 21 the search means firstbithigh, which counts from the lowest bit.
; writes: -1 0 1 1

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %result = call i32 @llvm.dx.firstbituhigh.i32(i32 %t)
  call void @put(i32 %t, i32 %result)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 21.1.8"}
