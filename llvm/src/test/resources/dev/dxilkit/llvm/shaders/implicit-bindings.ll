; Resources with no register take the free ones, in the order of the source.
; writes: 2000 2000 2000 2000

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %later = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr null)
  %earlier = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 4, i32 0, i32 1, i32 0, ptr null)
  %fixed = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 2, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %later, i32 0)
  %q = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %earlier, i32 0)
  %r = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %fixed, i32 0)
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %c = load i32, ptr %r
  %three = call i32 @get(i32 0)
  %difference = sub i32 %a, %b
  %keep = icmp ult i32 %three, %c
  %result = select i1 %keep, i32 %difference, i32 0
  call void @put(i32 %t, i32 %result)
  ret void
}
