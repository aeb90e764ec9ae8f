import org.jspecify.annotations.NullMarked;

/** Folds constants while code is built, and optimizes it afterwards. */
@NullMarked
module dev.dxilkit.optimizer {
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.optimizer;
  exports dev.dxilkit.optimizer.fold;
  exports dev.dxilkit.optimizer.ssa;
}
