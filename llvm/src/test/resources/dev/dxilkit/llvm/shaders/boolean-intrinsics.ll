; As a signed number, true is the lesser.
; writes: 0 1 1 3

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %low = trunc i32 %t to i1
  %high = icmp ugt i32 %t, 1
  %least = call i1 @llvm.smin.i1(i1 %low, i1 %high)
  %greatest = call i1 @llvm.smax.i1(i1 %low, i1 %high)
  %first = insertelement <2 x i1> poison, i1 %least, i32 0
  %pair = insertelement <2 x i1> %first, i1 %greatest, i32 1
  %mask = bitcast <2 x i1> %pair to i2
  %result = zext i2 %mask to i32
  call void @put(i32 %t, i32 %result)
  ret void
}
