package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.rewrite.Bits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    ROWS,
    /** clang 22's constant buffers by HLSL's own rules, whatever padding the IR spells out. */
    REPACKED
  }

  private final IrModule module;
  private final DataLayout data;
  private final Rules rules;
  private final Map<Type, Layout> known = new HashMap<>();

  private static final class NoLayout extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoLayout(String reason) {
      super(reason);
    }
  }

  public Layouts(IrModule module, Rules rules) {
    this.module = module;
    this.data = module.dataLayout();
    this.rules = rules;
  }

  /** The layout of {@code type}. If it has none, the error is at {@code user}. */
  public Layout of(Type type, TrackedValue user) {
    try {
      return of(type);
    } catch (NoLayout e) {
      throw module.error(user, String.valueOf(e.getMessage()));
    }
  }

  private Layout of(Type type) {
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

  private static NoLayout tooLarge(Type type) {
    return new NoLayout("an object of type " + type + " is larger than the limit of " + SIZE_LIMIT + " bytes");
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
      return rules == Rules.REPACKED && isMatrix(array) ? matrix(array)
          : array(of(array.element()), array.length(), rules == Rules.ROWS || rules == Rules.REPACKED);
    }
    if (isPadding(type) || Bits.widthOf(type) == 0) {
      return StructLayout.of(List.of(), data.sizeOf(type), rules == Rules.AS_WRITTEN ? data.sizeOf(type) : 0);
    }
    return scalars(type);
  }

  private static Layout array(Layout element, long length, boolean inRows) {
    long stride = inRows ? alignUp(element.size(), ROW) : element.size();
    return new ArrayLayout(element, length, stride, length == 0 ? 0 : stride * (length - 1) + element.size());
  }

  /** In a constant buffer clang 22 pads each element of an array to a row, but not the scalars of a matrix. */
  public static boolean isMatrix(Type type) {
    return type instanceof ArrayType array && array.length() > 1 && array.element().bits() > 0
        && !(array.element() instanceof VectorType);
  }

  /** Each column starts a row of the buffer. The IR has only the number of scalars, which tells two shapes. */
  private Layout matrix(ArrayType scalars) {
    if (scalars.length() != 9 && scalars.length() != 16) {
      throw new NoLayout("a constant buffer holds a matrix of " + scalars.length() + " scalars, whose shape "
          + "clang's IR does not tell: use a 3x3 or 4x4 matrix, or an array of vectors");
    }
    int side = scalars.length() == 9 ? 3 : 4;
    Layout column = array(of(scalars.element()), side, false);
    long stride = alignUp(column.size(), ROW);
    // DXC leaves four bytes for each scalar of the last column, even if they are narrower.
    return new ArrayLayout(column, side, stride, stride * (side - 1) + Math.max(column.size(), side * 4L));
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
      long offset = switch (rules) {
        case PACKED -> alignUp(end, field.alignment());
        // A literal struct is an array, whose last element stands apart.
        case REPACKED -> placeInRows(end, field, type.isAggregate() || struct.isLiteral());
        case AS_WRITTEN, ROWS -> irOffset;
      };
      fields.add(new StructLayout.Field(field, irOffset, offset));
      end = offset + field.size();
      alignment = Math.max(alignment, field.alignment());
    }
    long irSize = data.sizeOf(struct);
    return StructLayout.of(fields, irSize,
        rules == Rules.PACKED ? alignUp(end, alignment) : rules == Rules.REPACKED ? end : irSize);
  }

  /** Where HLSL puts the member of a constant buffer that follows {@code end}: no vector straddles two rows. */
  public static long placeInRows(long end, Layout member, boolean startsRow) {
    long offset = alignUp(end, member.alignment());
    return startsRow || offset % ROW + member.size() > ROW ? alignUp(end, ROW) : offset;
  }

  /** The members of a struct or {@code dx.Layout} type, without its padding; none for any other type. */
  public static List<Type> membersOf(Type type) {
    List<Type> members = new ArrayList<>();
    if (Objects.requireNonNullElse(explicitStruct(type), type) instanceof StructType struct) {
      members.addAll(struct.fields());
    }
    members.removeIf(member -> isPadding(member) || isFiller(member));
    return members;
  }

  /** The real offsets of those members. */
  public List<Long> offsetsOf(Type type, TrackedValue user) {
    return of(type, user) instanceof StructLayout struct ? struct.offsets() : List.of();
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
