import org.jspecify.annotations.NullMarked;

/** The {@code dxilkit} command. */
@NullMarked
module dev.dxilkit.cli {
  requires com.fasterxml.jackson.core;
  requires dev.dxilkit.compiler;
  requires dev.dxilkit.executor;
  requires dev.dxilkit.hlsl;
  requires org.apache.commons.cli;
}
