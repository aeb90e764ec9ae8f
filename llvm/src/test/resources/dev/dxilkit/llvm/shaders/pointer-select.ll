; A pointer into one of two kinds of memory is followed by a branch at each access.
; writes: 7 1001 7 1003

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %local = alloca i32
  store i32 7, ptr %local
  %buffer = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 1, i32 0, ptr null)
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %buffer, i32 %t)
  %odd = trunc i32 %t to i1
  %either = select i1 %odd, ptr %word, ptr %local
  %result = load i32, ptr %either
  call void @put(i32 %t, i32 %result)
  ret void
}
