package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;

/** One number or handle. */
final class ScalarLayout extends Layout {
  ScalarLayout(Type type) {
    super(Location.bytesOf(type), Location.bytesOf(type), type, Location.bytesOf(type), true);
  }

  @Override
  Location locateInside(IrBuilder builder, Offset offset, Type scalar) {
    return Location.inArrayOf(scalar, offset, null);
  }
}
