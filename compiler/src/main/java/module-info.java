import org.jspecify.annotations.NullMarked;

/** Compiles shaders to DXIL containers. */
@NullMarked
module dev.dxilkit.compiler {
  requires transitive dev.dxilkit.dxil;
  requires dev.dxilkit.llvm;

  exports dev.dxilkit.compiler;
}
