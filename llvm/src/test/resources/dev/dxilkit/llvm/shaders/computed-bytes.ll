; Which byte of a word is meant shows only at run time. The words start as 0x04030201 and 0x08070605.
; writes: 521 777 1033 1289

@table = internal global [2 x i32] [i32 67305985, i32 134678021]

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %byte = getelementptr i8, ptr @table, i32 %t
  store i8 9, ptr %byte
  %pair = load i16, ptr %byte, align 1
  %result = zext i16 %pair to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
