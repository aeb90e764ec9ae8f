package dev.dxilkit.dxil.metadata.signature;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import java.util.List;

/**
 * One value of a signature: a block of rows and columns in the stage's registers.
 *
 * @param name the semantic without its index
 * @param kind what the semantic means at this signature's point: arbitrary where a system value has no special meaning
 *     there, and invalid where it may not appear
 * @param indices the semantic index of each row
 * @param startRow the first register, or -1 for none
 * @param startColumn the first component, or -1 for none
 * @param stream the output stream of a geometry shader
 * @param dynamicIndexMask the columns that the shader indexes with a variable row
 * @param usageMask the columns, counted from the element's first, that the shader reads or writes
 */
public record SignatureElement(int id, String name, ComponentType type, SemanticKind kind, List<Integer> indices,
    InterpolationMode interpolation, int rows, int columns, int startRow, int startColumn, int stream,
    int dynamicIndexMask, int usageMask) {

  /** Whether the element has a place in the registers. */
  public boolean isAllocated() {
    return startRow != -1 && startColumn != -1;
  }

  /** The name, in its usual capitals if it is a system value. */
  public String canonicalName() {
    return kind == SemanticKind.ARBITRARY || kind == SemanticKind.INVALID ? name : kind.toString();
  }

  /** The components of a register that the element occupies: bit 0 is x. */
  public int mask() {
    return inRegister((1 << Math.min(columns, 4)) - 1) & 0xf;
  }

  /** The components of a register that the shader reads or writes. */
  public int usedMask() {
    return inRegister(usageMask);
  }

  private int inRegister(int mask) {
    return isAllocated() ? mask << startColumn : mask;
  }

  /** The same element in another place. */
  public SignatureElement at(int row, int column) {
    return new SignatureElement(id, name, type, kind, indices, interpolation, rows, columns, row, column, stream,
        dynamicIndexMask, usageMask);
  }

  /** The same element with other masks. */
  public SignatureElement withMasks(int indexed, int used) {
    return new SignatureElement(id, name, type, kind, indices, interpolation, rows, columns, startRow, startColumn,
        stream, indexed, used);
  }
}
