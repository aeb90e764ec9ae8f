; A carry passes through all words of a 96-bit sum.
; writes: 0 1 1 1

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %wide = zext i32 %t to i96
  %sum = add i96 %wide, 18446744073709551615
  %top = lshr i96 %sum, 64
  %result = trunc i96 %top to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
