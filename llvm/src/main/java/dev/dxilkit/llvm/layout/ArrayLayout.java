package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import org.jspecify.annotations.Nullable;

/** The elements of an array, or the lanes of a vector. */
final class ArrayLayout extends Layout {
  private final Layout element;
  private final long stride;

  /** {@code stride} is the real distance between elements, and {@code size} the real size of all. */
  ArrayLayout(Layout element, long count, long stride, long size) {
    super(element.irSize() * count, size, count == 0 ? null : element.grain(), element.alignment(),
        element.isUnmoved() && stride == element.irSize());
    this.element = element;
    this.stride = stride;
  }

  @Override
  @Nullable
  Location locateInside(IrBuilder builder, Offset offset, Type scalar) {
    long irStride = element.irSize();
    if (offset.step() % irStride == 0) {
      Location inner = element.locate(builder, Offset.of(Math.floorMod(offset.constant(), irStride)));
      return inner == null ? null : inner.movedBy(offset.rescale(irStride, stride));
    }
    if (isUnmoved()) {
      return Location.inArrayOf(scalar, offset, null);
    }
    // An optimizer may have moved part of an inner index into the constant, so only the sum tells the element.
    Value bytes = offset.in(builder, 1);
    long step = Offset.gcd(offset.step(), irStride);
    Value steps = Arithmetic.binary(builder, Opcode.UDIV, builder.binary(Opcode.UREM, bytes, irStride), step);
    Location inner = element.locate(builder, Offset.of(Math.floorMod(offset.constant(), step)).plus(steps, step));
    return inner == null ? null
        : inner.movedBy(Offset.ZERO.plus(builder.binary(Opcode.UDIV, bytes, irStride), stride));
  }
}
