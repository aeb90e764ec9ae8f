; Bytes wrap and compare as bytes, though DXIL computes with words.
; writes: 0 100 -56 44

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %byte = trunc i32 %t to i8
  %product = mul i8 %byte, 100
  %least = call i8 @llvm.smin.i8(i8 %product, i8 120)
  %result = sext i8 %least to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
