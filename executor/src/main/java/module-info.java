import org.jspecify.annotations.NullMarked;

/** Runs compute shaders on the CPU. */
@NullMarked
module dev.dxilkit.executor {
  requires org.snakeyaml.engine;
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.executor;
  exports dev.dxilkit.executor.pipeline;
  exports dev.dxilkit.executor.yaml;
}
