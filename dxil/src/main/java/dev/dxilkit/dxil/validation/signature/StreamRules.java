package dev.dxilkit.dxil.validation.signature;

import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.validation.rules.Rule;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** What the elements of one signature and stream may not have in common. */
final class StreamRules {
  private final Registers registers;
  private final Set<String> semantics = new HashSet<>();
  private final Set<SemanticKind> systemValues = new HashSet<>();
  private final Set<Integer> distanceRows = new HashSet<>();
  private int distances;
  private boolean hasDepth;
  private final Set<Boolean> barycentricPerspectives = new HashSet<>();

  StreamRules(boolean minimumPrecision) {
    registers = new Registers(minimumPrecision);
  }

  Registers registers() {
    return registers;
  }

  void add(ElementRules rules) {
    SignatureElement element = rules.element();
    for (int index : element.indices()) {
      if (!semantics.add(element.canonicalName().toUpperCase(Locale.ROOT) + " " + index)) {
        rules.report(Rule.META_NO_SEMANTIC_OVERLAP, "has the index " + index + " twice");
        return;
      }
    }
    switch (element.kind()) {
      case TARGET, INVALID -> {
        return;
      }
      case ARBITRARY -> {
      }
      case CLIP_DISTANCE, CULL_DISTANCE -> addDistances(rules);
      case DEPTH, DEPTH_LESS_EQUAL, DEPTH_GREATER_EQUAL -> {
        if (hasDepth) {
          rules.report(Rule.SM_PS_MULTIPLE_DEPTH_SEMANTIC, "is a second depth; a pixel has one");
        }
        hasDepth = true;
      }
      case BARYCENTRICS -> {
        if (!barycentricPerspectives.add(hasPerspective(element.interpolation()))) {
          rules.report(Rule.META_BARYCENTRICS_TWO_PERSPECTIVES, "may appear once with perspective and once without");
        }
      }
      default -> {
        if (!systemValues.add(element.kind())) {
          rules.report(Rule.META_DUPLICATE_SYS_VALUE, "appears twice");
        }
      }
    }
    if (element.isAllocated() && rules.isPacked()) {
      registers.place(rules);
    }
  }

  private void addDistances(ElementRules rules) {
    SignatureElement element = rules.element();
    for (int i = 0; i < Math.min(element.rows(), 3); i++) {
      distanceRows.add(element.startRow() + i);
    }
    if (distanceRows.size() > 2) {
      rules.report(Rule.META_CLIP_CULL_MAX_ROWS, "takes the clip and cull distances past their 2 rows");
    }
    distances += element.columns();
    if (distances > 8) {
      rules.report(Rule.META_CLIP_CULL_MAX_COMPONENTS, "takes the clip and cull distances past their 8 components");
    }
  }

  private static boolean hasPerspective(InterpolationMode mode) {
    return mode != InterpolationMode.LINEAR_NOPERSPECTIVE && mode != InterpolationMode.LINEAR_NOPERSPECTIVE_CENTROID
        && mode != InterpolationMode.LINEAR_NOPERSPECTIVE_SAMPLE;
  }
}
