import org.jspecify.annotations.NullMarked;

/** The HLSL front end. */
@NullMarked
module dev.dxilkit.hlsl {
  requires transitive dev.dxilkit.dxil;
  requires dev.dxilkit.optimizer;

  exports dev.dxilkit.hlsl;
  exports dev.dxilkit.hlsl.options;
}
