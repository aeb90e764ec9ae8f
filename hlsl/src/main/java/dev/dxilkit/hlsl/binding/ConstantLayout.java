package dev.dxilkit.hlsl.binding;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How values lie in a constant buffer: in rows of 16 bytes, which only a value that starts one may run past. */
final class ConstantLayout {
  static final int ROW = 16;

  private final Map<Struct, int[]> structs = new HashMap<>();
  private final Dialect dialect;

  ConstantLayout(Dialect dialect) {
    this.dialect = dialect;
  }

  /** In bytes, without the padding of the last row. Objects take none. */
  int size(HlslType type) {
    if (type instanceof Struct struct) {
      return offsets(struct)[struct.partCount()];
    }
    if (type instanceof ArrayOf array) {
      int element = size(array.element());
      return array.length() <= 0 ? 0 : MemoryTypes.saturated((array.length() - 1L) * wholeRows(element) + element);
    }
    NumericType numeric = type.numeric();
    if (numeric == null) {
      return 0;
    }
    if (!numeric.isMatrix()) {
      return numeric.size() * numeric.kind().bytes();
    }
    // The last vector of a matrix reserves 32 bits even for each 16-bit component.
    return (numeric.vectorCount() - 1) * vectorStride(numeric)
        + numeric.vectorLength() * Math.max(4, numeric.kind().bytes());
  }

  /** The offset of each field, and then the size. */
  int[] offsets(Struct struct) {
    int[] offsets = structs.get(struct);
    if (offsets == null) {
      offsets = new int[struct.partCount() + 1];
      int end = 0;
      for (int i = 0; i < struct.partCount(); i++) {
        Variable field = struct.fields().get(i);
        HlslType type = field.type();
        int size = size(type);
        NumericType numeric = type.numeric();
        // A field that is an empty aggregate still starts a row, unlike an empty base or variable.
        boolean absent = size == 0 && (field.storage() == Storage.BASE || !type.isAggregate());
        offsets[i] = absent ? end
            : place(end, inUsualOrder(type), numeric == null ? size : numeric.size() * numeric.kind().bytes());
        end = MemoryTypes.saturated((long) offsets[i] + size);
      }
      offsets[struct.partCount()] = end;
      structs.put(struct, offsets);
    }
    return offsets;
  }

  /**
   * The offset of each variable of a buffer, and then the size. Those that state no offset follow all that do.
   *
   * @param stated in bytes, or -1
   */
  int[] offsets(List<Variable> variables, int[] stated) {
    int[] offsets = Arrays.copyOf(stated, stated.length + 1);
    int end = 0;
    for (int i = 0; i < stated.length; i++) {
      if (stated[i] >= 0) {
        end = Math.max(end, MemoryTypes.saturated((long) stated[i] + size(variables.get(i).type())));
      }
    }
    boolean minimalRow = false;
    for (int i = 0; i < stated.length; i++) {
      if (stated[i] >= 0) {
        continue;
      }
      HlslType type = variables.get(i).type();
      int size = size(type);
      if (size > 0 && !(type instanceof ArrayOf)) {
        // Variables of minimum precision share no row with others, though fields do. Bool matrices count as such.
        boolean minimal = !dialect.native16Bit() && type instanceof NumericType numeric
            && (numeric.kind().isMinPrecision() || (numeric.isMatrix() && numeric.kind() == ScalarKind.BOOL));
        end = minimal == minimalRow ? end : wholeRows(end);
        minimalRow = minimal;
      }
      offsets[i] = size == 0 ? end : place(end, type, size);
      end = MemoryTypes.saturated((long) offsets[i] + size);
    }
    offsets[stated.length] = end;
    return offsets;
  }

  /** Whether a matrix that is a field starts a row depends, in DXC, on the default order and not on its own. */
  private HlslType inUsualOrder(HlslType type) {
    return type instanceof NumericType matrix && matrix.isMatrix()
        ? matrix.withOrder(dialect.rowMajor() ? NumericType.Order.ROW_MAJOR : NumericType.Order.COLUMN_MAJOR)
        : type;
  }

  private static int place(int end, HlslType type, int size) {
    NumericType numeric = type.numeric();
    if (numeric == null || numeric.vectorCount() > 1 || end % ROW + size > ROW) {
      return wholeRows(end);
    }
    return MemoryTypes.roundUp(end, numeric.kind().bytes());
  }

  /** Where a component lies, from the start of its number. */
  static int componentOffset(NumericType type, int component) {
    int position = type.storedPosition(component);
    return position / type.vectorLength() * vectorStride(type) + position % type.vectorLength() * type.kind().bytes();
  }

  /** The bytes from one row of a matrix to the next, or from one column if it lies by columns. */
  static int vectorStride(NumericType type) {
    return wholeRows(type.vectorLength() * type.kind().bytes());
  }

  static int wholeRows(int bytes) {
    return MemoryTypes.roundUp(bytes, ROW);
  }
}
