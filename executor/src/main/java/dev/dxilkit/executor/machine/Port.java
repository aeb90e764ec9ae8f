package dev.dxilkit.executor.machine;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.math.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * A way into or out of a stage.
 *
 * @param op what the shader does there
 * @param element the signature's element, or null for a system value that has its own op, and for a payload
 * @param read the number of the program's read, or -1
 */
public record Port(DxilOp op, @Nullable SignatureElement element, Scalar type, int read) {
  /** Returns the fault of using this port where the host has none. */
  public Fault unavailable(int lane) {
    return new Fault(lane, "calls " + op.op().name() + ", which its stage does not have");
  }
}
