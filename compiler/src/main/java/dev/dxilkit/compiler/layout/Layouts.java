package dev.dxilkit.compiler.layout;

import dev.dxilkit.compiler.rewrite.Bits;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the layout of a type under one set of rules, once for each type. */
public final class Layouts {
  /** The bytes in a row of a constant buffer. */
  public static final int ROW = 16;
  /** The most bytes in one object. */
  public static final long SIZE_LIMIT = 1 << 24;

  /** Where the scalars really go. */
  public enum Rules {
    /** Where the IR has them: locals, and clang 22's constant buffers, which spell out their padding. */
    AS_WRITTEN,
    /** Each at the next multiple of its own size: structured buffers and group-shared memory. */
    PACKED,
    /** clang 21's constant buffers: array elements start rows, and {@code dx.Layout} types list their offsets. */
    ROWS
  }

  private final DataLayout data;
  private final Rules rules;
  private final Map<Type, Layout> known = new HashMap<>();

  public Layouts(DataLayout data, Rules rules) {
    this.data = data;
    this.rules = rules;
  }

  /** The layout of {@code type}. */
  public Layout of(Type type) {
    Layout layout = known.get(type);
    if (layout == null) {
      if (data.sizeOf(type) > SIZE_LIMIT) {
        throw tooLarge(type);
      }
      layout = make(type);
      if (Math.max(layout.size(), layout.irSize()) > SIZE_LIMIT) {
        throw tooLarge(type);
      }
      known.put(type, layout);
    }
    return layout;
  }

  private static DiagnosticException tooLarge(Type type) {
    return new DiagnosticException("an object of type " + type + " is larger than the limit of " + SIZE_LIMIT + " bytes");
  }

  /** Whether this is clang 22's {@code dx.Padding}. */
  public static boolean isPadding(Type type) {
    return type instanceof TargetType target && target.name().equals("dx.Padding");
  }

  /** The struct of a well-formed {@code dx.Layout} type, whose numbers are its size and its fields' offsets. */
  public static @Nullable StructType explicitStruct(Type type) {
    return type instanceof TargetType target && target.name().equals("dx.Layout") && target.types().size() == 1
        && target.types().getFirst() instanceof StructType struct && target.ints().size() > struct.fields().size()
            ? struct : null;
  }

  private Layout make(Type type) {
    StructType explicit = explicitStruct(type);
    if (explicit != null) {
      return explicit(explicit, ((TargetType) type).ints());
    }
    if (type instanceof StructType struct) {
      return struct(struct);
    }
    if (type instanceof ArrayType array) {
      Layout element = of(array.element());
      long stride = rules == Rules.ROWS ? alignUp(element.size(), ROW) : element.size();
      long size = array.length() == 0 ? 0 : stride * (array.length() - 1) + element.size();
      return new ArrayLayout(element, array.length(), stride, size);
    }
    if (isPadding(type) || Bits.widthOf(type) == 0) {
      return StructLayout.of(List.of(), data.sizeOf(type), rules == Rules.AS_WRITTEN ? data.sizeOf(type) : 0);
    }
    return scalars(type);
  }

  /** A scalar or vector. One of a width that memory has no scalars of counts as bytes. */
  private Layout scalars(Type type) {
    int width = Bits.widthOf(type.scalar());
    boolean regular = width == 8 || width == 16 || width == 32 || width == 64;
    Layout lane = new ScalarLayout(regular ? type.scalar() : Types.I8);
    long count = regular ? type.lanes() : data.storeSizeOf(type);
    Layout lanes = count == 1 ? lane : new ArrayLayout(lane, count, lane.size(), lane.size() * count);
    long irSize = data.sizeOf(type);
    return irSize <= lanes.irSize() ? lanes : StructLayout.of(List.of(new StructLayout.Field(lanes, 0, 0)), irSize,
        rules == Rules.AS_WRITTEN ? irSize : lanes.size());
  }

  private Layout struct(StructType struct) {
    List<StructLayout.Field> fields = new ArrayList<>();
    long end = 0;
    int alignment = 1;
    for (int i = 0; i < struct.fields().size(); i++) {
      Type type = struct.member(i);
      if (isPadding(type) || isFiller(type)) {
        continue;
      }
      Layout field = of(type);
      long irOffset = data.offsetOf(struct, i);
      long offset = rules == Rules.PACKED ? alignUp(end, field.alignment()) : irOffset;
      fields.add(new StructLayout.Field(field, irOffset, offset));
      end = offset + field.size();
      alignment = Math.max(alignment, field.alignment());
    }
    long irSize = data.sizeOf(struct);
    return StructLayout.of(fields, irSize, rules == Rules.PACKED ? alignUp(end, alignment) : irSize);
  }

  /** HLSL has no bytes: clang pads a struct with an even number of them, and keeps bit-fields in an odd number. */
  private static boolean isFiller(Type type) {
    return type instanceof ArrayType bytes && bytes.element().isInt(Byte.SIZE) && bytes.length() % 2 == 0;
  }

  /** The IR addresses such a struct as if its fields followed each other directly. */
  private Layout explicit(StructType struct, List<Integer> numbers) {
    List<StructLayout.Field> fields = new ArrayList<>();
    long irEnd = 0;
    for (int i = 0; i < struct.fields().size(); i++) {
      Layout field = of(struct.member(i));
      fields.add(new StructLayout.Field(field, irEnd, numbers.get(i + 1)));
      irEnd += field.irSize();
    }
    return StructLayout.of(fields, irEnd, Integer.toUnsignedLong(numbers.getFirst()));
  }

  private static long alignUp(long size, int alignment) {
    return Math.ceilDiv(size, alignment) * alignment;
  }
}
