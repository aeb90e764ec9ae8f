package dev.dxilkit.hlsl.binding;

import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How values lie in memory that is no constant buffer: as in C, with a vector aligned like its components. */
public final class MemoryTypes {
  private final boolean library;
  private final Map<Struct, int[]> layouts = new HashMap<>();
  private final Map<Struct, StructType> withVectors = new LinkedHashMap<>(4);
  private final Map<Struct, StructType> withArrays = new HashMap<>(4);
  private final Map<String, StructType> named = new HashMap<>();

  /** Only a library's memory has vectors. Elsewhere they are arrays. */
  public MemoryTypes(boolean library) {
    this.library = library;
  }

  /** In bytes, with the padding at the end. */
  public int size(HlslType type) {
    if (type instanceof Struct struct) {
      return layout(struct)[struct.partCount()];
    }
    if (type instanceof ArrayOf array) {
      return saturated((long) array.partCount() * size(array.element()));
    }
    NumericType numeric = type.numeric();
    return numeric == null ? 0 : numeric.size() * numeric.kind().bytes();
  }

  /** In bytes. */
  public int alignment(HlslType type) {
    if (type.innermost() instanceof Struct struct) {
      return layout(struct)[struct.partCount() + 1];
    }
    NumericType numeric = type.innermost().numeric();
    return numeric == null ? 1 : numeric.kind().bytes();
  }

  /** Where a field starts, in bytes. */
  public int offset(Struct struct, int field) {
    return layout(struct)[field];
  }

  /** The offset of each field, then the size, then the alignment. */
  private int[] layout(Struct struct) {
    int[] layout = layouts.get(struct);
    if (layout == null) {
      int count = struct.partCount();
      layout = new int[count + 2];
      int end = 0;
      int strictest = 1;
      for (int i = 0; i < count; i++) {
        int alignment = alignment(struct.part(i));
        layout[i] = roundUp(end, alignment);
        end = saturated((long) layout[i] + size(struct.part(i)));
        strictest = Math.max(strictest, alignment);
      }
      layout[count] = roundUp(end, strictest);
      layout[count + 1] = strictest;
      layouts.put(struct, layout);
    }
    return layout;
  }

  static int roundUp(int offset, int alignment) {
    return (offset + alignment - 1) & -alignment;
  }

  /** Keeps a size that is past every limit from wrapping around to a legal one. */
  static int saturated(long bytes) {
    return (int) Math.min(bytes, 1 << 30);
  }

  /** The IR type of a value that holds no object. */
  public Type of(HlslType type) {
    return type(type, library);
  }

  /** The same with arrays for vectors and matrices, as the records of nodes have them. */
  public Type flat(HlslType type) {
    return type(type, false);
  }

  /** The structs that a library has asked the types of, in that order. */
  public List<Struct> structs() {
    return List.copyOf(withVectors.keySet());
  }

  /** The type of a scalar in memory. */
  public static Type scalar(ScalarKind kind) {
    return kind == ScalarKind.BOOL ? Types.I32 : Code.type(kind.concrete());
  }

  private Type type(HlslType type, boolean vectors) {
    if (type instanceof ArrayOf array) {
      return new ArrayType(type(array.element(), vectors), array.partCount());
    }
    if (type instanceof Struct struct) {
      return struct(struct, vectors);
    }
    NumericType numeric = type.numeric();
    if (numeric == null) {
      return Types.I32;
    }
    Type scalar = scalar(numeric.kind());
    if (numeric.isScalar() || !vectors) {
      return numeric.isScalar() ? scalar : new ArrayType(scalar, numeric.size());
    }
    Type row = new VectorType(scalar, numeric.columns());
    if (numeric.isVector()) {
      return row;
    }
    String name = "class.matrix." + ResourceTypes.spelling(numeric.kind()) + "." + numeric.rows() + "."
        + numeric.columns();
    return named.computeIfAbsent(name, key -> StructType.named(key, List.of(new ArrayType(row, numeric.rows()))));
  }

  private StructType struct(Struct struct, boolean vectors) {
    Map<Struct, StructType> known = vectors ? withVectors : withArrays;
    StructType type = known.get(struct);
    if (type == null) {
      List<Type> fields = new ArrayList<>();
      for (Variable field : struct.fields()) {
        fields.add(type(field.type(), vectors));
      }
      String stem = "struct." + ByteStrings.encode(ResourceTypes.name(struct));
      String name = stem;
      for (int i = 0; named.containsKey(name); i++) {
        name = stem + "." + i;
      }
      type = StructType.named(name, fields);
      named.put(name, type);
      known.put(struct, type);
    }
    return type;
  }
}
