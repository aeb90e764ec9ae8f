package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.math.Scalar;

/**
 * One scalar of a load or store.
 *
 * @param index how many scalars come before it
 * @param inRow whether the location counts a constant buffer's rows
 * @param read the number of the program's read, or -1
 * @param padding whether it only fills up the four values that a typed store must have
 */
public record Component(Scalar type, int index, boolean inRow, int read, boolean padding) {
  /** The size of a row of a constant buffer in bytes. */
  public static final int ROW_BYTES = 16;

  /** Returns the byte address in an untyped buffer, whose elements have a stride or else are bytes. */
  public long address(Location at, int stride) {
    long x = Integer.toUnsignedLong(at.x());
    long start = inRow ? x * ROW_BYTES : stride == 0 ? x : x * stride + Integer.toUnsignedLong(at.y());
    return start + (long) index * type.bytes();
  }
}
