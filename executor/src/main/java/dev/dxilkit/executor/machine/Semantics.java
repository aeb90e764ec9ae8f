package dev.dxilkit.executor.machine;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.ir.ByteStrings;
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

}
