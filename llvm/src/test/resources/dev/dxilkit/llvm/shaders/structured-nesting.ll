; The IR gives three lanes 16 bytes and a structured buffer 12, so an element is 9 words: 1, then twice 3 and 1.
; writes: 1013 1017 1013 1017

%Inner = type <{ <3 x i32>, i32 }>
%Outer = type <{ i32, [2 x %Inner] }>

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %buffer = call target("dx.RawBuffer", %Outer, 0, 0) @llvm.dx.resource.handlefrombinding.outer(i32 0, i32 1, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer.outer(target("dx.RawBuffer", %Outer, 0, 0) %buffer, i32 1)
  %which = and i32 %t, 1
  %bytes = mul i32 %which, 20
  %inner = getelementptr i8, ptr %element, i32 %bytes
  %tag = getelementptr i8, ptr %inner, i32 20
  %result = load i32, ptr %tag
  call void @put(i32 %t, i32 %result)
  ret void
}
