package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.executor.math.Scalar;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each component of a signature a place in an array of words. */
final class Layout {
  private static final int COLUMNS = 4;
  private static final int MOST_ROWS = 32;

  private final List<SignatureElement> elements;
  private final int[] starts;
  private final int size;

  Layout(List<SignatureElement> elements) {
    this.elements = elements;
    starts = new int[elements.size()];
    int next = 0;
    for (int i = 0; i < starts.length; i++) {
      SignatureElement element = elements.get(i);
      if (element.id() != i || element.rows() < 1 || element.rows() > MOST_ROWS || element.columns() < 1
          || element.columns() > COLUMNS) {
        throw new DiagnosticException("element " + i + " of a signature has a wrong number or size");
      }
      starts[i] = next;
      next += element.rows() * element.columns();
    }
    size = next;
  }

  List<SignatureElement> elements() {
    return elements;
  }

  int size() {
    return size;
  }

  int place(SignatureElement element, int row, int column) {
    return starts[element.id()] + row * element.columns() + column;
  }

  /** Returns the places of all components of a system value. */
  int[] places(SemanticKind kind) {
    return elements.stream().filter(element -> element.kind() == kind)
        .flatMapToInt(
            element -> IntStream.range(0, element.rows() * element.columns()).map(i -> starts[element.id()] + i))
        .toArray();
  }

  /** Returns the place of a component of the row with a semantic, or -1. */
  int find(String semantic, int column) {
    for (SignatureElement element : elements) {
      for (int row = 0; row < element.rows(); row++) {
        if (column < element.columns() && Semantics.name(element, row).equals(semantic)) {
          return place(element, row, column);
        }
      }
    }
    return -1;
  }

  /** Returns a value as the word that it is kept as between stages. */
  static int toWord(Scalar type, long bits) {
    return (int) (type == Scalar.F16 ? Scalar.F32.encode(type.decode(bits)) : bits);
  }

  static long fromWord(Scalar type, int word) {
    return type == Scalar.F16 ? type.encode(Float.intBitsToFloat(word)) : word & type.mask();
  }
}
