package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Where a byte lies: in a scalar of the memory, which is the least that can be read or written.
 *
 * @param start the real offset of that scalar
 * @param skip how many of its bytes come before the one asked for
 * @param valid null if the byte is surely data; otherwise an {@code i1} that is false when it turns out to be padding
 */
public record Location(Offset start, Type scalar, int skip, @Nullable Value valid) {
  /** The byte at {@code offset} in a memory that is an array of {@code scalar}. */
  public static Location inArrayOf(Type scalar, Offset offset, @Nullable Value valid) {
    int skip = Math.floorMod(offset.constant(), bytesOf(scalar));
    return new Location(offset.plus(-skip), scalar, skip, valid);
  }

  /** The bytes that a scalar or handle takes. */
  public static int bytesOf(Type scalar) {
    return (Bits.widthOf(scalar) + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** The size of the scalar. */
  public int size() {
    return bytesOf(scalar);
  }

  /** Whether the start is sure to be that of a scalar. If not, which byte is meant shows only at run time. */
  public boolean isAligned() {
    return start.step() % size() == 0;
  }

  /** The real offset of the byte itself. */
  public Offset offset() {
    return start.plus(skip);
  }

  Location movedBy(Offset distance) {
    return new Location(start.plus(distance), scalar, skip, valid);
  }
}
