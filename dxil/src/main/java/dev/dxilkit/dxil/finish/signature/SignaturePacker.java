package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the elements of an entry point's signatures their registers.
 *
 * @param optimized whether to use few registers, at the price that an element's place depends on those after it
 */
public record SignaturePacker(boolean optimized, boolean native16BitTypes) {
  private static final int STREAMS = 4;

  /**
   * The signatures with every element placed that has a register.
   *
   * @param place where the entry point is declared
   * @throws DiagnosticException if an element does not fit
   */
  public Signatures pack(Signatures signatures, Stage stage, @Nullable Place place) {
    return new Signatures(pack(signatures.input(), SignaturePoint.input(stage), place),
        pack(signatures.output(), SignaturePoint.output(stage), place),
        pack(signatures.patchOrPrimitive(), SignaturePoint.patchOrPrimitive(stage), place));
  }

  private List<SignatureElement> pack(List<SignatureElement> elements, SignaturePoint point, @Nullable Place place) {
    List<Slot> slots = new ArrayList<>(elements.size());
    int streams = 0;
    for (SignatureElement element : elements) {
      slots.add(new Slot(element.id(), point.interpret(element.kind()), element.interpolation(),
          native16BitTypes && element.type().bits() == Short.SIZE, element.rows(), element.columns()));
      streams = Math.clamp(element.stream() + 1L, streams, STREAMS);
    }
    for (int stream = 0; stream < streams; stream++) {
      List<Slot> ofStream = new ArrayList<>(slots.size());
      for (int i = 0; i < slots.size(); i++) {
        Slot slot = slots.get(i);
        if (slot.use == Interpretation.TARGET) {
          slot.row = elements.get(i).indices().getFirst();
          slot.column = 0;
        } else if (hasRegister(slot) && elements.get(i).stream() == stream) {
          ofStream.add(slot);
        }
      }
      packStream(ofStream, point);
    }
    List<SignatureElement> placed = new ArrayList<>(elements.size());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      if (hasRegister(slot) && slot.row == Slot.NONE) {
        throw new DiagnosticException(place, refusal(elements.get(i), slot));
      }
      placed.add(elements.get(i).at(slot.row, slot.column));
    }
    return placed;
  }

  private void packStream(List<Slot> slots, SignaturePoint point) {
    if (point == SignaturePoint.VERTEX_IN) {
      // The input assembler fills whole registers.
      int row = 0;
      for (Slot slot : slots) {
        slot.row = slot.rows <= StreamPacker.REGISTERS - row ? row : Slot.NONE;
        slot.column = 0;
        row += slot.rows;
      }
    } else if (optimized) {
      new StreamPacker().packOptimized(slots);
    } else {
      new StreamPacker().packPrefixStable(slots);
    }
  }

  private static boolean hasRegister(Slot slot) {
    return switch (slot.use) {
      case ARBITRARY, SYSTEM_VALUE, SYSTEM_GENERATED, TARGET, TESS_FACTOR, CLIP_CULL -> true;
      case NOT_AVAILABLE, NOT_IN_SIGNATURE, NOT_PACKED, SHADOW -> false;
    };
  }

  private static String refusal(SignatureElement element, Slot slot) {
    return ByteStrings.decode(element.name()) + Integer.toUnsignedString(element.indices().getFirst())
        + " does not fit in its signature: "
        + (slot.use == Interpretation.CLIP_CULL
            ? "clip and cull distances share two registers of four components"
            : "there are " + StreamPacker.REGISTERS + " registers of four components");
  }
}
