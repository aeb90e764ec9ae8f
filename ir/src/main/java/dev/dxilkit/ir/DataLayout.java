package dev.dxilkit.ir;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Sizes, alignments and field offsets in bytes, by a {@code target datalayout} string. Sizes saturate. */
public final class DataLayout {
  private final String text;
  private final boolean vectorsAsArrays;
  private final IdentityHashMap<StructType, StructLayout> structs = new IdentityHashMap<>(4);
  /** Read when first needed, which for many modules is never. */
  private @Nullable LayoutEntries entries;

  @SuppressWarnings("ArrayRecordComponent")
  private record StructLayout(long[] offsets, long size, int alignment) {}

  /**
   * Reads a layout string. Whoever relies on it for offsets asks for its {@link #unknownEntry} first.
   *
   * @param vectorsAsArrays whether a vector has the size and alignment of an array of its elements, as in DXC
   */
  public DataLayout(String text, boolean vectorsAsArrays) {
    this.text = text;
    this.vectorsAsArrays = vectorsAsArrays;
  }

  private LayoutEntries entries() {
    if (entries == null) {
      entries = new LayoutEntries(text);
    }
    return entries;
  }

  /** The layout string. */
  public String text() {
    return text;
  }

  /** The first entry that is malformed, or that asks for what this class cannot compute; null if there is none. */
  public @Nullable String unknownEntry() {
    return entries().unknown();
  }

  /** The distance between two objects of this type in an array. */
  public long sizeOf(Type type) {
    return alignUp(storeSizeOf(type), type instanceof ArrayType ? 1 : alignmentOf(type));
  }

  /** The bytes that a store of this type writes. Handles count as pointers, and types without a size as 0. */
  public long storeSizeOf(Type type) {
    if (type instanceof StructType struct) {
      return layout(struct).size();
    }
    if (type instanceof ArrayType || (type instanceof VectorType && vectorsAsArrays)) {
      long element = sizeOf(type.member(0));
      long count = type.memberCount();
      return count != 0 && element > Long.MAX_VALUE / count ? Long.MAX_VALUE : element * count;
    }
    if (type instanceof TargetType target && target.name().equals("dx.Padding") && !target.ints().isEmpty()) {
      return Integer.toUnsignedLong(target.ints().getFirst());
    }
    if (type.scalar() instanceof PointerType || type instanceof TargetType) {
      return (long) entries().pointerBytes() * type.lanes();
    }
    return ((long) type.scalar().bits() * type.lanes() + 7) / 8;
  }

  /** The ABI alignment. */
  public int alignmentOf(Type type) {
    if (type instanceof IntType) {
      return entries().ofInteger(type.bits());
    }
    if (type instanceof FloatType) {
      return entries().of('f', type.bits(), type.bits() / 8);
    }
    if (type instanceof StructType struct) {
      return layout(struct).alignment();
    }
    if (type instanceof ArrayType || (type instanceof VectorType && vectorsAsArrays)) {
      return alignmentOf(type.member(0));
    }
    if (type instanceof VectorType) {
      int natural = entries().alignsVectorsAsElements() ? alignmentOf(type.member(0))
          : Math.clamp(Long.highestOneBit(storeSizeOf(type) * 2 - 1), 1, 1 << 30);
      return entries().of('v', type.bits(), natural);
    }
    if (type instanceof TargetType target) {
      return target.name().equals("dx.Padding") ? 1 : entries().pointerBytes();
    }
    return type instanceof PointerType ? entries().pointerBytes() : 1;
  }

  /** Where a field starts. */
  public long offsetOf(StructType struct, int field) {
    return layout(struct).offsets()[field];
  }

  private StructLayout layout(StructType struct) {
    StructLayout known = structs.get(struct);
    if (known != null) {
      return known;
    }
    long[] offsets = new long[struct.fields().size()];
    long size = 0;
    int alignment = 1;
    for (int i = 0; i < offsets.length; i++) {
      int fieldAlignment = struct.isPacked() ? 1 : alignmentOf(struct.member(i));
      alignment = Math.max(alignment, fieldAlignment);
      offsets[i] = alignUp(size, fieldAlignment);
      size = add(offsets[i], sizeOf(struct.member(i)));
    }
    StructLayout layout = new StructLayout(offsets, alignUp(size, alignment), alignment);
    structs.put(struct, layout);
    return layout;
  }

  private static long alignUp(long size, int alignment) {
    return add(size, Math.floorMod(-size, alignment));
  }

  private static long add(long left, long right) {
    long sum = left + right;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }
}
