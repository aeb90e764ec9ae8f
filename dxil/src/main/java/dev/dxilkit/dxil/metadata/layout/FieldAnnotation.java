package dev.dxilkit.dxil.metadata.layout;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What DXC notes about a field beyond its IR type.
 *
 * @param offset within its struct, by the packing rules of constant buffers
 * @param vectorSize 0 unless the field, or its element, is a vector
 * @param isRead whether the code reads this variable of a constant buffer
 * @param bitFields those that the field holds, from its lowest bit up
 */
public record FieldAnnotation(String name, int offset, ComponentType componentType, @Nullable Matrix matrix,
    int vectorSize, boolean isRead, List<BitField> bitFields) {
  private static final int MATRIX = 2;
  private static final int OFFSET = 3;
  private static final int NAME = 6;
  private static final int COMPONENT_TYPE = 7;
  private static final int IS_READ = 9;
  private static final int BIT_FIELDS = 11;
  private static final int WIDTH = 12;
  private static final int VECTOR_SIZE = 13;
  private static final int ROW_MAJOR = 1;
  private static final int COLUMN_MAJOR = 2;

  /** A bit-field of so many bits. */
  public record BitField(String name, ComponentType componentType, int width) {}

  /** The shape of a matrix, which the IR keeps as an array of its rows or columns. */
  public record Matrix(int rows, int columns, boolean rowMajor) {}

  static FieldAnnotation read(Tuple tags) {
    String name = "";
    int offset = 0;
    ComponentType componentType = ComponentType.INVALID;
    Matrix matrix = null;
    int vectorSize = 0;
    boolean isRead = false;
    List<BitField> bitFields = List.of();
    for (int i = 0; i < tags.paired().size(); i += 2) {
      switch (tags.number(i, "a tag")) {
        case NAME -> name = ByteStrings.decode(tags.string(i + 1, "the name"));
        case OFFSET -> offset = tags.number(i + 1, "the offset");
        case COMPONENT_TYPE -> componentType = ComponentType.of(tags.number(i + 1, "the component type"));
        case VECTOR_SIZE -> vectorSize = tags.number(i + 1, "the vector's size");
        case IS_READ -> isRead = tags.flag(i + 1, "whether it is read");
        case BIT_FIELDS -> bitFields = bitFields(tags.tuple(i + 1, "a list of bit-fields"));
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
    return new FieldAnnotation(name, offset, componentType, matrix, vectorSize, isRead, bitFields);
  }

  private static List<BitField> bitFields(Tuple list) {
    List<BitField> fields = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) {
      Tuple tags = list.tuple(i, "a bit-field's annotation").paired();
      int name = valueOf(tags, NAME);
      int type = valueOf(tags, COMPONENT_TYPE);
      fields.add(new BitField(name < 0 ? "" : ByteStrings.decode(tags.string(name, "the name")),
          ComponentType.of(type < 0 ? 0 : tags.number(type, "the component type")),
          valueOf(tags, WIDTH) < 0 ? 0 : tags.number(valueOf(tags, WIDTH), "the width")));
    }
    return List.copyOf(fields);
  }

  /** The position of a tag's value, or -1. */
  private static int valueOf(Tuple tags, int tag) {
    for (int i = 0; i < tags.size(); i += 2) {
      if (tags.number(i, "a tag") == tag) {
        return i + 1;
      }
    }
    return -1;
  }

  /** The annotation as metadata. */
  public MdNode toNode() {
    List<Metadata> tags = common(name, offset, componentType);
    if (matrix != null) {
      add(tags, MATRIX, MdNode.tuple(MdValue.i32(matrix.rows), MdValue.i32(matrix.columns),
          MdValue.i32(matrix.rowMajor ? ROW_MAJOR : COLUMN_MAJOR)));
    }
    if (isRead) {
      add(tags, IS_READ, new MdValue(Constants.TRUE));
    }
    if (!bitFields.isEmpty()) {
      List<Metadata> nodes = new ArrayList<>();
      int firstBit = 0;
      for (BitField field : bitFields) {
        List<Metadata> own = common(field.name, firstBit, field.componentType);
        add(own, WIDTH, MdValue.i32(field.width));
        nodes.add(MdNode.tuple(own));
        firstBit += field.width;
      }
      add(tags, BIT_FIELDS, MdNode.tuple(nodes));
    }
    if (vectorSize != 0) {
      add(tags, VECTOR_SIZE, MdValue.i32(vectorSize));
    }
    return MdNode.tuple(tags);
  }

  private static List<Metadata> common(String name, int offset, ComponentType componentType) {
    List<Metadata> tags = new ArrayList<>();
    if (!name.isEmpty()) {
      add(tags, NAME, new MdString(ByteStrings.encode(name)));
    }
    add(tags, OFFSET, MdValue.i32(offset));
    if (componentType != ComponentType.INVALID) {
      add(tags, COMPONENT_TYPE, MdValue.i32(componentType.ordinal()));
    }
    return tags;
  }

  private static void add(List<Metadata> tags, int tag, Metadata value) {
    tags.add(MdValue.i32(tag));
    tags.add(value);
  }

  /** Whether the innermost array of the field's IR type is a matrix's own list of rows or columns. */
  boolean hasArrayOfVectors() {
    return matrix != null && (matrix.rowMajor ? matrix.rows : matrix.columns) > 1;
  }

  /** The HLSL type of one element of the field, which is no struct. */
  String typeName(Type element, boolean native16Bit) {
    String scalar = scalarName(componentType, native16Bit);
    if (matrix != null) {
      return (matrix.rowMajor ? "row_major " : "column_major ") + scalar + matrix.rows + "x" + matrix.columns;
    }
    return element instanceof VectorType vector ? scalar + vector.length() : scalar;
  }

  static String scalarName(ComponentType componentType, boolean native16Bit) {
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
