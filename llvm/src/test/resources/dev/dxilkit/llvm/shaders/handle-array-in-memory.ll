; Handles that are kept in an indexed local travel as numbers.
; writes: 3000 1000 3000 1000

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %kept = alloca [2 x target("dx.RawBuffer", i32, 0, 0)]
  %last = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 3, i32 2, ptr null)
  %first = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 3, i32 0, ptr null)
  store target("dx.RawBuffer", i32, 0, 0) %last, ptr %kept
  %second = getelementptr target("dx.RawBuffer", i32, 0, 0), ptr %kept, i32 1
  store target("dx.RawBuffer", i32, 0, 0) %first, ptr %second
  %which = and i32 %t, 1
  %slot = getelementptr target("dx.RawBuffer", i32, 0, 0), ptr %kept, i32 %which
  %handle = load target("dx.RawBuffer", i32, 0, 0), ptr %slot
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %handle, i32 0)
  %result = load i32, ptr %word
  call void @put(i32 %t, i32 %result)
  ret void
}
