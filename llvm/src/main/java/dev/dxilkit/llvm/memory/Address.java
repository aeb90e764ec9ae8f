package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Offset;

/**
 * What a pointer points at.
 *
 * @param root the pointer that it was computed from, which is itself no {@code getelementptr} or cast
 */
record Address(Value root, Offset offset) {
  Address plus(Offset more) {
    return new Address(root, offset.plus(more));
  }
}
