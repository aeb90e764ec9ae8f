package dev.dxilkit.hlsl.entry.signature;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import java.util.Locale;

/** A semantic, split into its name and its index. */
public record Semantic(String name, int index, SemanticKind kind) {
  private static final String SYSTEM_PREFIX = "SV_";

  /** The kind is invalid for an unknown name that starts like a system value's. */
  public static Semantic parse(String text) {
    int end = text.length();
    while (end > 0 && Character.isDigit(text.charAt(end - 1))) {
      end--;
    }
    int index = 0;
    for (int i = end; i < text.length(); i++) {
      index = index * 10 + text.charAt(i) - '0';
    }
    String name = text.substring(0, end);
    if (!name.regionMatches(true, 0, SYSTEM_PREFIX, 0, SYSTEM_PREFIX.length())) {
      return new Semantic(name, index, SemanticKind.ARBITRARY);
    }
    for (SemanticKind kind : SemanticKind.values()) {
      if (kind.toString().equalsIgnoreCase(name)) {
        return new Semantic(name, index, kind);
      }
    }
    return new Semantic(name, index, SemanticKind.INVALID);
  }

  /** The system value that Direct3D 9 had under this name at a point, or else this semantic. */
  Semantic modern(SignaturePoint point) {
    SemanticKind meant = switch (name.toUpperCase(Locale.ROOT)) {
      case "COLOR" -> point == SignaturePoint.PIXEL_OUT ? SemanticKind.TARGET : kind;
      case "DEPTH" -> point == SignaturePoint.PIXEL_OUT ? SemanticKind.DEPTH : kind;
      case "POSITION" -> point == SignaturePoint.VERTEX_OUT ? SemanticKind.POSITION : kind;
      case "VPOS" -> point == SignaturePoint.PIXEL_IN ? SemanticKind.POSITION : kind;
      default -> kind;
    };
    return meant == kind ? this : new Semantic(meant.toString(), index, meant);
  }

  /** The minor number of the first shader model 6 that has it. */
  int firstMinor() {
    return switch (kind) {
      case VIEW_ID, BARYCENTRICS -> 1;
      case SHADING_RATE -> 4;
      case START_VERTEX_LOCATION, START_INSTANCE_LOCATION -> 8;
      default -> 0;
    };
  }
}
