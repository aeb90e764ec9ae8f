package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.llvm.rewrite.Bits;
import org.jspecify.annotations.Nullable;

/** The scalars of an object, with the offset that each has in the IR and the one that it really has. */
public abstract sealed class Layout permits ScalarLayout, ArrayLayout, StructLayout {
  private final long irSize;
  private final long size;
  private final @Nullable Type grain;
  private final int alignment;
  private final boolean unmoved;

  /** {@code partsUnmoved} says that every scalar has the same offset in both layouts. */
  Layout(long irSize, long size, @Nullable Type grain, int alignment, boolean partsUnmoved) {
    this.irSize = irSize;
    this.size = size;
    this.grain = grain;
    this.alignment = alignment;
    this.unmoved = partsUnmoved && irSize == size;
  }

  /** The size by which the IR steps over the object. */
  public final long irSize() {
    return irSize;
  }

  /** The real size. */
  public final long size() {
    return size;
  }

  /** The type of all scalars, or else the integer as wide as the narrowest of them; null if there are none. */
  public final @Nullable Type grain() {
    return grain;
  }

  /** The size of the widest scalar. */
  public final int alignment() {
    return alignment;
  }

  /** The grain of an object with scalars of both grains. */
  public static @Nullable Type finerGrain(@Nullable Type first, @Nullable Type second) {
    if (first == null || second == null || first.equals(second)) {
      return first == null ? second : first;
    }
    return Types.integer(Math.min(Bits.widthOf(first), Bits.widthOf(second)));
  }

  /** Whether the two layouts are one. */
  public final boolean isUnmoved() {
    return unmoved;
  }

  /**
   * Finds the byte at an offset of the IR, and emits what has to be computed for that. Null if the byte is padding or
   * lies outside the object.
   */
  public final @Nullable Location locate(IrBuilder builder, Offset offset) {
    boolean outside = offset.isConstant() && (offset.constant() < 0 || offset.constant() >= irSize);
    return grain == null || irSize == 0 || outside ? null : locateInside(builder, offset, grain);
  }

  abstract @Nullable Location locateInside(IrBuilder builder, Offset offset, Type scalar);
}
