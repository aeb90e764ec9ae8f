package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/** Reads an entry point's signatures. */
final class SignatureReader {
  private final List<String> unknownTags;

  SignatureReader(List<String> unknownTags) {
    this.unknownTags = unknownTags;
  }

  Signatures read(Tuple entryPoint, Stage stage) {
    if (entryPoint.isNull(2)) {
      return Signatures.NONE;
    }
    Tuple three = entryPoint.tuple(2, "the tuple of signatures").sized(3);
    return new Signatures(signature(three.tupleOrEmpty(0, "the input signature"), SignaturePoint.input(stage)),
        signature(three.tupleOrEmpty(1, "the output signature"), SignaturePoint.output(stage)),
        signature(three.tupleOrEmpty(2, "the patch-constant or primitive signature"),
            SignaturePoint.patchOrPrimitive(stage)));
  }

  private List<SignatureElement> signature(Tuple list, SignaturePoint point) {
    List<SignatureElement> elements = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      elements.add(element(list.tuple(i, "a signature element").sized(11), point));
    }
    return List.copyOf(elements);
  }

  private SignatureElement element(Tuple tuple, SignaturePoint point) {
    String name = tuple.string(1, "the semantic name");
    SemanticKind kind = point.effectiveKind(SemanticKind.of(tuple.number(3, "the system value")));
    int stream = 0;
    int dynamicIndexMask = 0;
    int usageMask = 0;
    Tuple tags = tuple.tupleOrEmpty(10, "a signature element's list of properties").paired();
    for (int i = 0; i < tags.size(); i += 2) {
      int tag = tags.number(i, "a tag");
      switch (tag) {
        case Tags.STREAM -> stream = tags.number(i + 1, "the stream");
        case Tags.DYNAMIC_INDEX_MASK -> dynamicIndexMask = tags.number(i + 1, "the mask of indexed columns");
        case Tags.USAGE_MASK -> usageMask = tags.number(i + 1, "the mask of used columns");
        case Tags.GLOBAL_SYMBOL -> {
          // Only DXC's own passes use it.
        }
        default -> unknownTags.add(Tags.unknown(tag, "signature element " + ByteStrings.decode(name)));
      }
    }
    return new SignatureElement(tuple.number(0, "the ID"), name, componentType(tuple), kind, indices(tuple, kind),
        InterpolationMode.of(tuple.number(5, "the interpolation mode")), tuple.number(6, "the rows"),
        tuple.number(7, "the columns") & 0xff, tuple.number(8, "the first row"),
        (byte) tuple.number(9, "the first column"), stream, dynamicIndexMask, usageMask);
  }

  private static ComponentType componentType(Tuple element) {
    ComponentType type = ComponentType.of(element.number(2, "the component type"));
    return type == ComponentType.PACKED_S8X32 || type == ComponentType.PACKED_U8X32 ? ComponentType.U32 : type;
  }

  private static List<Integer> indices(Tuple element, SemanticKind kind) {
    Tuple list = element.tuple(4, "the list of semantic indices");
    if (list.size() == 0 && kind != SemanticKind.ARBITRARY) {
      return List.of(0);
    }
    List<Integer> indices = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      indices.add(list.number(i, "an index"));
    }
    return List.copyOf(indices);
  }
}
