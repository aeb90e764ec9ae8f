import org.jspecify.annotations.NullMarked;

/** Folds constants while code is built, and optimizes it afterwards. */
@NullMarked
@SuppressWarnings("module") // The front ends are compiled after this module.
module dev.dxilkit.optimizer {
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.optimizer;
  exports dev.dxilkit.optimizer.fold to dev.dxilkit.hlsl, dev.dxilkit.llvm;
  exports dev.dxilkit.optimizer.ssa to dev.dxilkit.hlsl, dev.dxilkit.llvm;
}
