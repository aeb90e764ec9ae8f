import org.jspecify.annotations.NullMarked;

/** The LLVM IR front end: lowers the IR of clang and of other compilers to DXIL's ops. */
@NullMarked
module dev.dxilkit.llvm {
  requires dev.dxilkit.optimizer;
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.llvm;
}
