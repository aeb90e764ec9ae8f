package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import java.util.List;

/** The type of what a buffer holds, as its source declares it. Reflection reports it. Names are plain text. */
public sealed interface DataType {
  /** How the components of a numeric type are arranged. */
  enum Shape {
    SCALAR, VECTOR, ROW_MAJOR, COLUMN_MAJOR
  }

  /** A scalar, a vector of one row, or a matrix. {@code bool} is {@link ComponentType#I1}. */
  record Numeric(ComponentType component, Shape shape, int rows, int columns) implements DataType {}

  /** An array. */
  record Array(DataType element, int length) implements DataType {}

  /**
   * A struct. One that it inherits from is its first member.
   *
   * @param size in bytes, by the packing rules of constant buffers
   */
  record Struct(String name, List<Member> members, int size) implements DataType {}

  /**
   * A variable of a struct, or the unit that holds a run of bit-fields.
   *
   * @param offset from the struct's start, by the packing rules of constant buffers
   */
  record Member(String name, DataType type, int offset, List<BitField> bitFields) {
    /** A member that holds no bit-fields. */
    public Member(String name, DataType type, int offset) {
      this(name, type, offset, List.of());
    }
  }

  /** A bit-field, which starts where the one before it in its member ends. */
  record BitField(String name, ComponentType component, int width) {}
}
