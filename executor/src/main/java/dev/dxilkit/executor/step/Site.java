package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Texels;
import dev.dxilkit.executor.resource.View;

/**
 * The place in a buffer or texture that an op names.
 *
 * @param handle the resource
 * @param x an element's index, a byte address or a column
 * @param y an offset into a structured buffer's element, or a row
 * @param level a texture's mip level
 * @param shape how the op reads {@code x} and {@code y}
 */
public record Site(Cell handle, Cell x, Cell y, Cell level, Shape shape) {
  /** The size of a row of a constant buffer in bytes. */
  public static final int ROW_BYTES = 16;

  /** The ways to name a place. */
  public enum Shape {
    /** As the resource's type says: typed, raw or structured. */
    BUFFER,
    /** A row of a constant buffer. */
    ROW,
    /** A texel. */
    TEXTURE,
    /** A texel if the resource is a texture, and else as {@link #BUFFER}. */
    ANY
  }

  View view(Machine machine, int lane, boolean writes) {
    View view = machine.descriptor(handle, lane, View.class);
    if (writes && !view.binding().kind().isWritable()) {
      throw machine.misuse(handle, lane, view, "is read-only");
    }
    return view;
  }

  /** Returns the number of bytes for each step of {@code x}, or {@link Range#TYPED}. */
  int scale(Machine machine, int lane, View view) {
    if (shape == Shape.ROW) {
      return ROW_BYTES;
    }
    int stride = shape == Shape.TEXTURE ? Range.TYPED : view.stride(machine.range(handle, lane));
    return stride == Range.RAW ? 1 : stride;
  }

  /** Returns the scale for one component. A typed buffer whose words need no conversion is as a structured one. */
  int scale(Machine machine, int lane, View view, Scalar type, int component) {
    int scale = scale(machine, lane, view);
    Buffer buffer = view.buffer();
    boolean plainWords = shape == Shape.BUFFER && y.low() == Cell.ZERO_REGISTER && type.bits() == Integer.SIZE
        && buffer.format().size() == Integer.BYTES && component < buffer.channels();
    return scale == Range.TYPED && plainWords ? buffer.texelSize() : scale;
  }

  /** Returns the index of the element of a typed buffer or texture. */
  long element(Machine machine, int lane, View view) {
    if (shape == Shape.TEXTURE || (shape == Shape.ANY && view.binding().kind().isTexture())) {
      return Texels.index(extent(machine, handle, lane, view), machine.getInt(x, lane), machine.getInt(y, lane),
          machine.getInt(level, lane));
    }
    return Integer.toUnsignedLong(machine.getInt(x, lane));
  }

  /** Returns the byte address in a resource of any scale. */
  long address(Machine machine, int lane, View view, int scale) {
    if (scale == Range.TYPED) {
      return element(machine, lane, view) * view.buffer().texelSize();
    }
    return address(machine.getInt(x, lane), scale, machine.getInt(y, lane));
  }

  static long address(int index, int scale, int offset) {
    return Integer.toUnsignedLong(index) * scale + Integer.toUnsignedLong(offset);
  }

  static Extent extent(Machine machine, Cell handle, int lane, View view) {
    Extent extent = view.buffer().extent();
    if (extent == null || !view.binding().kind().isTexture()) {
      throw machine.misuse(handle, lane, view, "is no texture");
    }
    return extent;
  }
}
