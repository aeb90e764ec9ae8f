; The mark reaches the handle through arithmetic.
; writes: 2000 3001 2002 3003

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %bit = and i32 %t, 1
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %bit)
  %index = add i32 %marked, 1
  %handle = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 3, i32 %index, ptr null)
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %handle, i32 %t)
  %result = load i32, ptr %word
  call void @put(i32 %t, i32 %result)
  ret void
}
