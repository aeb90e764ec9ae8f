; With 've' a vector is aligned as its element, and a ConstantBuffer<T> is read through its base pointer.
; writes: 1005 1006 1011 1012

target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"

%Item = type { i32, <4 x i32>, i32 }
%Constants = type <{ i32, <2 x i32> }>

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %items = call target("dx.RawBuffer", %Item, 0, 0) @llvm.dx.resource.handlefrombinding.items(i32 0, i32 1, i32 1, i32 0, ptr null)
  %which = lshr i32 %t, 1
  %item = call ptr @llvm.dx.resource.getpointer.items(target("dx.RawBuffer", %Item, 0, 0) %items, i32 %which)
  %last = getelementptr i8, ptr %item, i32 20
  %word = load i32, ptr %last
  %constants = call target("dx.CBuffer", %Constants) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  %base = call ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2(target("dx.CBuffer", %Constants) %constants)
  %second = getelementptr i8, ptr addrspace(2) %base, i32 4
  %one = load i32, ptr addrspace(2) %second
  %odd = and i32 %t, %one
  %result = add i32 %word, %odd
  call void @put(i32 %t, i32 %result)
  ret void
}
