; passes: dxil-op-lower
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @count(i32 %index) {
  %raw = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.raw(i32 0, i32 0, i32 1, i32 0, ptr null)
  %typed = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.typed(i32 0, i32 0, i32 -1, i32 %index, ptr null)
  %rows = call target("dx.CBuffer", <{ i32 }>) @llvm.dx.resource.handlefrombinding.rows(i32 0, i32 0, i32 1, i32 0, ptr null)
  %slot = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %raw, i8 1)
  %length = call i32 @llvm.dx.resource.getdimensions.x(target("dx.RawBuffer", i32, 1, 0) %raw)
  %row = call { i32, i32, i32, i32 } @llvm.dx.resource.load.cbufferrow.4(target("dx.CBuffer", <{ i32 }>) %rows, i32 0)
  %constant = extractvalue { i32, i32, i32, i32 } %row, 0
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %raw, i32 %slot, i32 0, i32 %constant)
  %loaded = call { i32, i1 } @llvm.dx.resource.load.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %typed, i32 %length)
  %value = extractvalue { i32, i1 } %loaded, 0
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %typed, i32 0, i32 %value)
  %again = call { i32, i1 } @llvm.dx.resource.load.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %raw, i32 1, i32 0)
  %mapped = extractvalue { i32, i1 } %again, 1
  %result = zext i1 %mapped to i32
  ret i32 %result
}
