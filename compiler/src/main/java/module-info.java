import org.jspecify.annotations.NullMarked;

/** Compiles shaders to DXIL containers. */
@NullMarked
module dev.dxilkit.compiler {
  requires transitive dev.dxilkit.dxil;
  requires transitive dev.dxilkit.hlsl;
  requires dev.dxilkit.llvm;
  requires dev.dxilkit.optimizer;

  exports dev.dxilkit.compiler;
  exports dev.dxilkit.compiler.dxc;
}
