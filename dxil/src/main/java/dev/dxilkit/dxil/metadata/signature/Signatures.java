package dev.dxilkit.dxil.metadata.signature;

import java.util.List;

/**
 * An entry point's three signatures.
 *
 * @param patchOrPrimitive the patch constants that a hull shader writes and a domain shader reads, or what a mesh
 *     shader writes for each primitive
 */
public record Signatures(List<SignatureElement> input, List<SignatureElement> output,
    List<SignatureElement> patchOrPrimitive) {
  /** The signatures of a shader with no inputs and no outputs. */
  public static final Signatures NONE = new Signatures(List.of(), List.of(), List.of());

  /** Whether all three are empty. */
  public boolean isEmpty() {
    return input.isEmpty() && output.isEmpty() && patchOrPrimitive.isEmpty();
  }

  /** How many registers the elements of one stream span. */
  public static int rowsUsed(List<SignatureElement> signature, int stream) {
    int rows = 0;
    for (SignatureElement element : signature) {
      if (element.isAllocated() && element.stream() == stream) {
        rows = Math.max(rows, element.startRow() + element.rows());
      }
    }
    return rows;
  }

  /** Whether a signature holds the given system value. */
  public static boolean has(List<SignatureElement> signature, SemanticKind kind) {
    for (SignatureElement element : signature) {
      if (element.kind() == kind) {
        return true;
      }
    }
    return false;
  }
}
