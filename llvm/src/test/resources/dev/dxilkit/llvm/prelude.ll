; Follows each test shader. @get reads a word of t0, and @put writes one of u0.

define i32 @lane() {
  %lane = call i32 @llvm.dx.flattened.thread.id.in.group()
  ret i32 %lane
}

define i32 @get(i32 %index) {
  %in = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %in, i32 %index)
  %got = load i32, ptr %word
  ret i32 %got
}

define void @put(i32 %index, i32 %value) {
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 %index)
  store i32 %value, ptr %word
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" }
