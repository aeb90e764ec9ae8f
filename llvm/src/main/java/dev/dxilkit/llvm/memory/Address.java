package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Offset;

/**
 * What a pointer points at.
 *
 * @param root the pointer that it was computed from, which is itself no {@code getelementptr} or cast
 */
public record Address(Value root, Offset offset) {
  /** Whether the root points at an element of a resource. */
  public boolean isInResource() {
    return Roots.isElement(root);
  }

  Address plus(Offset more) {
    return new Address(root, offset.plus(more));
  }
}
