import org.jspecify.annotations.NullMarked;

/** Compiles a front end's LLVM IR to DXIL. */
@NullMarked
module dev.dxilkit.compiler {
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.compiler;
}
