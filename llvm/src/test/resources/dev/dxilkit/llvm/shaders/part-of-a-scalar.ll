; Half of a word is read from an element of a computed index.
; writes: 2 4 2 4

@table = internal constant [2 x i32] [i32 131073, i32 262147]

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %which = and i32 %t, 1
  %element = getelementptr i32, ptr @table, i32 %which
  %upper = getelementptr i8, ptr %element, i32 2
  %half = load i16, ptr %upper
  %result = zext i16 %half to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
