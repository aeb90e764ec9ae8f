package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.ir.ByteStrings;
import java.util.Arrays;
import java.util.Locale;

/** Names the rows of a signature's elements, so that two shaders find them however they are packed. */
public final class Semantics {
  private Semantics() {}

  /** Returns a row's semantic with its index, such as {@code TEXCOORD1}. */
  public static String name(SignatureElement element, int row) {
    String name = element.kind() == SemanticKind.ARBITRARY
        ? ByteStrings.decode(element.name()).toUpperCase(Locale.ROOT)
        : ByteStrings.decode(element.canonicalName());
    int index = row < element.indices().size() ? element.indices().get(row) : row;
    boolean numbered = index != 0 || element.kind() == SemanticKind.ARBITRARY || element.kind() == SemanticKind.TARGET;
    return name + (numbered ? Integer.toUnsignedString(index) : "")
        + (element.stream() == 0 ? "" : " in stream " + element.stream());
  }

  static Area[] areas(SignatureElement element, String pattern) {
    Area[] areas = new Area[element.rows()];
    Arrays.setAll(areas, row -> new Area(name(element, row), pattern));
    return areas;
  }
}
