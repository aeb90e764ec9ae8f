import org.jspecify.annotations.NullMarked;

/** Runs shaders on the CPU, and compares two builds of one. */
@NullMarked
module dev.dxilkit.executor {
  requires com.fasterxml.jackson.core;
  requires java.desktop;
  requires org.snakeyaml.engine;
  requires transitive dev.dxilkit.dxil;

  exports dev.dxilkit.executor;
  exports dev.dxilkit.executor.diff;
  exports dev.dxilkit.executor.image;
  exports dev.dxilkit.executor.pipeline;
  exports dev.dxilkit.executor.yaml;
}
