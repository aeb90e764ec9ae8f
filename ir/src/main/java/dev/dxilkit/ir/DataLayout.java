package dev.dxilkit.ir;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Sizes, alignments and field offsets in bytes, by a {@code target datalayout} string. Sizes saturate. */
public final class DataLayout {
  private static final int MAX_BITS = 1 << 16;

  private final String text;
  private final boolean vectorsAsArrays;
  private final TreeMap<Integer, Integer> intAlignments = new TreeMap<>();
  /** Float and vector alignments, by the letter and width that start their entry, such as {@code f16}. */
  private final Map<String, Integer> otherAlignments = new HashMap<>();
  private final IdentityHashMap<StructType, StructLayout> structs = new IdentityHashMap<>();
  private int pointerBytes = 8;

  @SuppressWarnings("ArrayRecordComponent")
  private record StructLayout(long[] offsets, long size, int alignment) {}

  /**
   * Reads a layout string. Entries that do not bear on sizes, and malformed ones, are passed over.
   *
   * @param vectorsAsArrays whether a vector has the size and alignment of an array of its elements, as in DXC
   */
  public DataLayout(String text, boolean vectorsAsArrays) {
    this.text = text;
    this.vectorsAsArrays = vectorsAsArrays;
    intAlignments.putAll(Map.of(1, 1, 8, 1, 16, 2, 32, 4, 64, 4));
    for (String entry : text.split("-", -1)) {
      String[] parts = entry.split(":", -1);
      int bytes = parts.length < 2 ? 0 : number(parts[1]) / 8;
      if (Integer.bitCount(bytes) != 1) {
        continue;
      }
      if (parts[0].equals("p") || parts[0].equals("p0")) {
        pointerBytes = bytes;
      } else if (parts[0].startsWith("i")) {
        intAlignments.put(number(parts[0].substring(1)), bytes);
      } else {
        otherAlignments.put(parts[0], bytes);
      }
    }
  }

  private static int number(String digits) {
    int number = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(i), 10);
      if (digit < 0 || number > MAX_BITS) {
        return 0;
      }
      number = number * 10 + digit;
    }
    return number;
  }

  /** The layout string. */
  public String text() {
    return text;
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
      return (long) pointerBytes * type.lanes();
    }
    return ((long) type.scalar().bits() * type.lanes() + 7) / 8;
  }

  /** The ABI alignment. */
  public int alignmentOf(Type type) {
    if (type instanceof IntType) {
      Map.Entry<Integer, Integer> entry = intAlignments.ceilingEntry(type.bits());
      return (entry != null ? entry : intAlignments.lastEntry()).getValue();
    }
    if (type instanceof FloatType) {
      return otherAlignments.getOrDefault(type == Types.FLOAT ? "f32" : type == Types.HALF ? "f16" : "f64", type.bits() / 8);
    }
    if (type instanceof StructType struct) {
      return layout(struct).alignment();
    }
    if (type instanceof ArrayType || (type instanceof VectorType && vectorsAsArrays)) {
      return alignmentOf(type.member(0));
    }
    if (type instanceof VectorType) {
      int natural = Math.clamp(Long.highestOneBit(storeSizeOf(type) * 2 - 1), 1, 1 << 30);
      return otherAlignments.getOrDefault("v" + type.bits(), natural);
    }
    if (type instanceof TargetType target) {
      return target.name().equals("dx.Padding") ? 1 : pointerBytes;
    }
    return type instanceof PointerType ? pointerBytes : 1;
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
