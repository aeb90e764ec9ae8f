; Atomics on a buffer, by clang's intrinsics and by LLVM's instructions, and on an unbounded array of size 0.
; writes: 10 15 -4 7 1

define void @main() #0 {
entry:
  %t = call i32 @lane()
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 1, i32 0, ptr null)
  %sum = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  %bits = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 1)
  %debt = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 2)
  %lock = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 3)
  %winners = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 4)
  %pages = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 1, i32 0, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %pages, i32 %t)
  %word = load i32, ptr %first
  %number = sub i32 %word, 999
  %a = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %sum, i32 %number)
  %bit = shl i32 1, %t
  %b = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %bits, i32 %bit)
  %c = atomicrmw sub ptr %debt, i32 1 monotonic
  %d = cmpxchg ptr %lock, i32 0, i32 7 monotonic monotonic
  %won = extractvalue { i32, i1 } %d, 1
  %one = zext i1 %won to i32
  %e = atomicrmw add ptr %winners, i32 %one monotonic
  ret void
}
