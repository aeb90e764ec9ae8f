package dev.dxilkit.dxil.metadata.layout;

import dev.dxilkit.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable in a buffer.
 *
 * @param type as HLSL spells it, such as {@code row_major float3x4}, or the name of a struct
 * @param irType the type of one element, or for a matrix that of one row or column
 * @param dimensions the lengths of an array, outermost first
 * @param offset in bytes from the start of the constant buffer or of the structured buffer's element
 * @param members those of a struct, at their offsets in the first element of an array; null for other types
 * @param bitFields those that this variable, which then has no name, holds
 */
public record Field(String name, String type, Type irType, List<Long> dimensions, long offset,
    @Nullable List<Field> members, List<Bits> bitFields) {
  /** A bit-field, whose first bit counts from the lowest of its variable. */
  public record Bits(String name, String type, int firstBit, int width) {}

  /** The name with the array's lengths, such as {@code lights[4]}. */
  public String declarator() {
    StringBuilder text = new StringBuilder(name);
    for (long length : dimensions) {
      text.append('[').append(length).append(']');
    }
    return text.toString();
  }
}
