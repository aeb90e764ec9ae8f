package dev.dxilkit.dxil.metadata.layout;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * What DXC notes about a field beyond its IR type.
 *
 * @param offset within its struct, by the packing rules of constant buffers
 */
public record FieldAnnotation(String name, int offset, ComponentType componentType, @Nullable Matrix matrix) {
  private static final int MATRIX = 2;
  private static final int OFFSET = 3;
  private static final int NAME = 6;
  private static final int COMPONENT_TYPE = 7;
  private static final int ROW_MAJOR = 1;

  /** The shape of a matrix, which the IR keeps as an array of its rows or columns. */
  public record Matrix(int rows, int columns, boolean rowMajor) {}

  static FieldAnnotation read(Tuple tags) {
    String name = "";
    int offset = 0;
    ComponentType componentType = ComponentType.INVALID;
    Matrix matrix = null;
    for (int i = 0; i < tags.paired().size(); i += 2) {
      switch (tags.number(i, "a tag")) {
        case NAME -> name = ByteStrings.decode(tags.string(i + 1, "the name"));
        case OFFSET -> offset = tags.number(i + 1, "the offset");
        case COMPONENT_TYPE -> componentType = ComponentType.of(tags.number(i + 1, "the component type"));
        case MATRIX -> {
          Tuple shape = tags.tuple(i + 1, "a matrix's annotation").sized(3);
          matrix = new Matrix(shape.number(0, "the rows"), shape.number(1, "the columns"),
              shape.number(2, "the orientation") == ROW_MAJOR);
        }
        default -> {
          // The other tags do not bear on the layout.
        }
      }
    }
    return new FieldAnnotation(name, offset, componentType, matrix);
  }

  /** The HLSL type of one element of the field, which is no struct. */
  String typeName(Type element, boolean native16Bit) {
    String scalar = scalarName(native16Bit);
    if (matrix != null) {
      return (matrix.rowMajor ? "row_major " : "column_major ") + scalar + matrix.rows + "x" + matrix.columns;
    }
    return element instanceof VectorType vector ? scalar + vector.length() : scalar;
  }

  private String scalarName(boolean native16Bit) {
    String half = native16Bit ? "half" : "min16float";
    return switch (componentType) {
      case I1 -> "bool";
      case I16 -> native16Bit ? "int16_t" : "min16int";
      case U16 -> native16Bit ? "uint16_t" : "min16uint";
      case I32 -> "int";
      case U32 -> "uint";
      case I64 -> "int64_t";
      case U64 -> "uint64_t";
      case F16 -> half;
      case F32 -> "float";
      case F64 -> "double";
      case SNORM_F16 -> "snorm " + half;
      case UNORM_F16 -> "unorm " + half;
      case SNORM_F32 -> "snorm float";
      case UNORM_F32 -> "unorm float";
      case SNORM_F64 -> "snorm double";
      case UNORM_F64 -> "unorm double";
      case PACKED_S8X32 -> "int8_t4_packed";
      case PACKED_U8X32 -> "uint8_t4_packed";
      default -> componentType.toString();
    };
  }
}
