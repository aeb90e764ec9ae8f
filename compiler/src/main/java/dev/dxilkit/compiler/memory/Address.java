package dev.dxilkit.compiler.memory;

import dev.dxilkit.compiler.layout.Offset;
import dev.dxilkit.ir.Value;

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
