; A select of two resources becomes a branch around the access.
; writes: 2005 1005 2005 1005

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %a = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 2, i32 1, i32 0, ptr null)
  %odd = trunc i32 %t to i1
  %either = select i1 %odd, target("dx.RawBuffer", i32, 0, 0) %a, target("dx.RawBuffer", i32, 0, 0) %b
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %either, i32 5)
  %result = load i32, ptr %word
  call void @put(i32 %t, i32 %result)
  ret void
}
